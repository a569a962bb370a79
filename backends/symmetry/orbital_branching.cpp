// Orbital branching at the root (after Ostrowski and others). Every solution holds one option of a required item. If an
// automorphism fixes the item and takes one of its options to another, both are in equally many solutions, so one
// option can stand for its whole orbit. Where there is only one orbit that option is forced, and the same is done
// again.
#include "backends/symmetry/orbital_branching.h"

#include <algorithm>
#include <numeric>

#include "backends/symmetry/automorphisms.h"

namespace pips::symmetry {
namespace {

constexpr Work kFirstWorkPerEntry = 30;  // About eight rounds of refinement, as on pentominoes and boards.
constexpr Work kSurveyWorkPerEntry = 8;
constexpr std::size_t kMostCandidates = 4;  // Items. In queens, the best is among the first few.
constexpr double kMostRefunds = 7;          // Of all the work allowed. Measured on Latin rectangles.
constexpr std::size_t kMostFailures = 8;    // Options that looked alike and were not.

// An item, and how few orbits its options fall into.
struct Candidate {
  double share;  // Orbits over options.
  std::size_t orbits;
  std::int64_t shortness;  // Long options decide more.
  Word item;

  auto operator<=>(const Candidate&) const = default;  // NOLINT(modernize-use-nullptr): it has no pointer.
};

// Equal neighbors are alike without any symmetry, and the engines take them together anyway.
bool repeats_last(const Incidence& incidence, Word option) {
  return option > 0 && std::ranges::equal(incidence.rows[option], incidence.rows[option - 1]);
}

Candidate candidate_of(const Incidence& incidence, Word item, std::size_t orbits, std::size_t options) {
  std::int64_t entries = 0;
  for (const Use use : incidence.columns[item]) entries += std::ssize(incidence.rows[use.option]);
  return {static_cast<double>(orbits) / static_cast<double>(options), orbits, -entries, item};
}

// If each class were an orbit.
Candidate candidate_of(const Incidence& incidence, const Automorphisms::Classes& classes, Word item) {
  std::vector<std::uint64_t> own;
  for (const Use use : incidence.columns[item])
    if (own.empty() || !repeats_last(incidence, use.option)) own.push_back(classes.options[use.option]);
  std::ranges::sort(own);
  return candidate_of(incidence, item, std::unique(own.begin(), own.end()) - own.begin(), own.size());
}

using Permutation = std::vector<Word>;  // Of the options.

// For each of the item's options, the size of the orbit that it stands for, or 0. Only the generators that keep to the
// item count.
std::vector<Word> orbit_sizes(std::span<const Use> column, std::span<const Permutation> generators) {
  std::vector<Word> leaders(column.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](Word place) {
    while (leaders[place] != place) place = leaders[place] = leaders[leaders[place]];
    return place;
  };
  for (const Permutation& images : generators) {
    std::vector<Word> places;
    for (const Use use : column) {
      const auto image = std::ranges::lower_bound(column, images[use.option], {}, &Use::option);
      if (image == column.end() || image->option != images[use.option]) break;
      places.push_back(image - column.begin());
    }
    for (Word place = 0; place < column.size() && places.size() == column.size(); ++place) {
      const Word one = leader_of(place);
      const Word other = leader_of(places[place]);
      leaders[std::max(one, other)] = std::min(one, other);
    }
  }
  std::vector<Word> sizes(column.size());
  for (Word place = 0; place < column.size(); ++place) ++sizes[leader_of(place)];
  return sizes;
}

// Automorphisms that fix the item whose options look the most alike.
std::vector<Permutation> find_generators(const Incidence& incidence, std::span<const Word> items,
                                         Automorphisms& search) {
  std::vector<Candidate> candidates;
  for (const Word item : items) candidates.push_back(candidate_of(incidence, search.root(), item));
  std::ranges::sort(candidates);
  Candidate best{1, 0, 0, 0};
  Automorphisms::Classes classes;
  for (const Candidate& candidate : std::span(candidates).first(std::min(candidates.size(), kMostCandidates))) {
    if (candidate >= best || search.exhausted()) break;
    Automorphisms::Classes fixed = search.fixing_item(search.root(), candidate.item);
    if (const Candidate found = candidate_of(incidence, fixed, candidate.item); found < best) {
      best = found;
      classes = std::move(fixed);
    }
  }
  std::vector<Permutation> generators;
  if (best.share == 1) return generators;
  const std::span<const Use> column = incidence.columns[best.item];
  const auto class_of = [&](Use use) { return classes.options[use.option]; };
  std::vector<Word> sizes(column.size(), 1);
  for (std::size_t place = 0, failures = 0; place < column.size() && failures < kMostFailures && !search.exhausted();
       ++place) {
    const Word option = column[place].option;
    if (sizes[place] == 0 || repeats_last(incidence, option)) continue;
    const Word first = std::ranges::find(column, class_of(column[place]), class_of)->option;
    if (first == option) continue;
    std::optional<Permutation> images = search.mapping(classes, first, option);
    failures += images ? 0 : 1;
    if (!images) continue;
    generators.push_back(std::move(*images));
    sizes = orbit_sizes(column, generators);
  }
  return generators;
}

// The options of the item with the fewest orbits for its size, each with the size of the one that it stands for, or 0.
std::vector<std::pair<Word, Word>> best_orbits(const Survey& survey, const Incidence& incidence,
                                               Automorphisms& search) {
  if (search.root().item_classes == survey.item_count()) return {};
  std::vector<Word> items;
  for (Word item = 0; item < survey.item_count(); ++item)
    if (survey.item(item).kind == ItemKind::required && survey.item(item).options > 1) items.push_back(item);
  const std::vector<Permutation> generators = find_generators(incidence, items, search);
  if (generators.empty()) return {};
  Candidate best{2, 0, 0, 0};
  for (const Word item : items) {
    const std::vector<Word> sizes = orbit_sizes(incidence.columns[item], generators);
    best = std::min(best, candidate_of(incidence, item, sizes.size() - std::ranges::count(sizes, 0), sizes.size()));
  }
  std::vector<std::pair<Word, Word>> orbits;
  for (const Word size : orbit_sizes(incidence.columns[best.item], generators))
    orbits.emplace_back(incidence.columns[best.item][orbits.size()].option, size);
  return orbits;
}

}  // namespace

Work first_work(const Survey& survey) {
  return kFirstWorkPerEntry * static_cast<double>(survey.entry_count() + 4 * survey.item_count());
}

std::optional<Reduction> reduce(const Cover& cover, Work work, const StopCondition& stop) {
  Reduction reduction{std::vector<Word>(cover.option_id_count(), 1)};
  for (Work refundable = kMostRefunds * work; work > 0;) {
    const Work before = work;
    const Survey survey(cover, Twins::apart, reduction.ways);
    const Incidence incidence(survey);
    work -= kSurveyWorkPerEntry * static_cast<double>(survey.entry_count());
    Automorphisms search(survey, incidence, stop, work);
    const std::vector<std::pair<Word, Word>> orbits = best_orbits(survey, incidence, search);
    const std::size_t left_out = std::ranges::count(orbits, 0, &std::pair<Word, Word>::second);
    if (left_out == 0) break;
    if (left_out + 1 < orbits.size()) {
      for (const auto& [option, size] : orbits) reduction.ways[survey.origin(option)] = size;
      return reduction;
    }
    const auto [forced, size] = orbits.front();
    reduction.factor *= size;
    // A round that shrinks the search has paid for itself, and half a reduction can be far worse than the whole.
    const Work refund = std::min(before - work, refundable);
    work += refund;
    refundable -= refund;
    for (const Entry entry : incidence.rows[forced]) {
      for (const Use use : incidence.columns[entry.item])
        if (use.option != forced && survey.item(entry.item).takes_one()) reduction.ways[survey.origin(use.option)] = 0;
    }
  }
  return reduction.factor == 1 ? std::nullopt : std::optional(std::move(reduction));
}

}  // namespace pips::symmetry
