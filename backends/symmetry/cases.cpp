#include "backends/symmetry/cases.h"

#include <map>

#include "backends/symmetry/automorphisms.h"
#include "ir/support/bits.h"
#include "ir/tally.h"

namespace pips::symmetry {
namespace {

constexpr std::size_t kLargestOrbit = 12;  // A hexagon's symmetries, at 4,096 subsets.

using Generators = std::vector<std::vector<Word>>;  // Each gives every option's image.

// `image_of(generator, member)` gives another member.
template <class ImageOf>
std::vector<Word> orbit_of(Word first, const Generators& generators, std::vector<bool>& seen, const ImageOf& image_of) {
  std::vector<Word> orbit{first};
  seen[first] = true;
  for (std::size_t next = 0; next < orbit.size(); ++next) {
    for (const std::vector<Word>& generator : generators) {
      const Word image = image_of(generator, orbit[next]);
      if (!seen[image]) orbit.push_back(image);
      seen[image] = true;
    }
  }
  return orbit;
}

Word image_of_option(const std::vector<Word>& generator, Word option) { return generator[option]; }

// Those that take one option of the largest small class to the others.
Generators generators_of_a_class(Automorphisms& search) {
  std::map<std::uint64_t, std::vector<Word>> classes;
  const std::size_t options = search.root().options.size();
  for (Word option = 0; option < options; ++option) classes[search.root().options[option]].push_back(option);
  std::span<const Word> largest;
  for (const auto& [hash, members] : classes)
    if (members.size() > largest.size() && members.size() <= kLargestOrbit) largest = members;
  Generators generators;
  for (const Word other : largest) {
    std::vector<bool> reached(options);
    orbit_of(largest[0], generators, reached, image_of_option);
    if (reached[other]) continue;
    if (std::optional<std::vector<Word>> images = search.mapping(search.root(), largest[0], other))
      generators.push_back(std::move(*images));
  }
  return generators;
}

void add_cases(const Survey& survey, const Generators& generators, std::span<const Word> orbit, Cases& made) {
  for (const Word option : orbit) made.decided.push_back(survey.origin(option));
  const auto image_of_subset = [&](const std::vector<Word>& generator, Word subset) {
    Word image = 0;
    for (const int place : SetBits{subset})
      image |= bit(std::ranges::find(orbit, generator[orbit[place]]) - orbit.begin());
    return image;
  };
  std::vector<bool> seen(bit(orbit.size()));
  for (Word subset = 1; subset < seen.size(); ++subset) {
    if (seen[subset]) continue;
    Case own{{}, made.decided.size(), static_cast<Word>(orbit_of(subset, generators, seen, image_of_subset).size())};
    for (const int place : SetBits{subset}) own.chosen.push_back(survey.origin(orbit[place]));
    if (Tally(survey.cover()).add_all(own.chosen)) made.cases.push_back(std::move(own));
  }
}

}  // namespace

Cases split_by_orbits(const Cover& cover, std::size_t most, Work& work, const StopCondition& stop) {
  const Survey survey(cover, Twins::apart);
  const Incidence incidence(survey);
  Automorphisms search(survey, incidence, stop, work);
  if (search.root().item_classes == survey.item_count()) return {};
  const Generators generators = generators_of_a_class(search);
  std::vector<std::vector<Word>> orbits;
  std::vector<bool> seen(survey.option_count());
  for (Word option = 0; option < seen.size(); ++option)
    if (!seen[option]) orbits.push_back(orbit_of(option, generators, seen, image_of_option));
  std::erase_if(orbits, [](const auto& orbit) { return orbit.size() == 1 || orbit.size() > kLargestOrbit; });
  if (orbits.empty()) return {};
  // Large orbits save most, and long options decide most.
  std::ranges::stable_sort(orbits, std::greater(),
                           [&](const auto& orbit) { return std::pair(orbit.size(), incidence.rows[orbit[0]].size()); });
  Cases made;
  for (const std::vector<Word>& orbit : orbits)
    if (made.cases.size() < most) add_cases(survey, generators, orbit, made);
  made.cases.push_back({{}, made.decided.size(), 1});
  return made;
}

}  // namespace pips::symmetry
