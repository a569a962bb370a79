#include "backends/bidirectional/pieces.h"

#include <array>

#include "ir/support/stop.h"

namespace pips::bidirectional {
namespace {

using Neighbors = std::array<Wide, ItemSets::kMost>;  // [item]: those that share an option with it, and itself.

// The item whose options most often differ from others in nothing else, as the dominoes on one pair of cells do. They
// are compared by hash alone, since a wrong guess costs only speed.
Wide likeliest_piece(std::span<const Wide> options, Wide free) {
  constexpr std::size_t kOptionsToGuessBy = 128;
  constexpr int kHashBits = 11;
  std::array<std::uint8_t, 1 << kHashBits> sizes{};
  std::array<Word, ItemSets::kMost> votes{};
  for (std::size_t index = 0; index < options.size(); index += options.size() / kOptionsToGuessBy + 1) {
    for_each_bit(options[index] & free, [&](int item) {
      const Wide rest = options[index] ^ (Wide{1} << item);
      const std::uint64_t hash = mixed(mixed(mixed(0, rest), rest >> 64), 0);
      votes[item] += 1 + kOptionsToGuessBy * sizes[hash >> (64 - kHashBits)]++;
    });
  }
  return free & Wide{1} << (std::ranges::max_element(votes) - votes.begin());
}

// Itself an exact cover problem, of options by items. It is solved by unit propagation, and never backtracks.
Wide find_family(RawVector<Wide> open, const Neighbors& neighbors, Wide free) {
  Wide family = 0;
  const auto take = [&](Wide item) {
    family |= item;
    for_each_bit(item, [&](int own) { free &= ~neighbors[own]; });
  };
  for (Wide before = 0; !open.empty();) {
    if (before == family) take(likeliest_piece(open, free));
    before = family;
    std::size_t kept = 0;
    for (const Wide option : open) {
      if ((option & family) != 0) continue;
      const Wide left = option & free;
      if (left == 0) return 0;
      if ((left & (left - 1)) == 0) take(left);
      open[kept++] = option;
    }
    open.resize(kept);
  }
  return family;
}

}  // namespace

std::optional<ItemSets> find_pieces(const Survey& survey) {
  ItemSets sets;
  std::vector<std::uint8_t> numbers(survey.item_count(), ItemSets::kMost);
  sets.items.reserve(ItemSets::kMost);
  Wide candidates = 0;
  for (std::size_t id = 0; id < survey.item_count(); ++id) {
    const Survey::ItemFacts& facts = survey.item(id);
    if (facts.kind == ItemKind::unused || survey.cover().is_implied(id)) continue;
    if (sets.items.size() == ItemSets::kMost) return std::nullopt;
    const bool has_copies =
        facts.kind == ItemKind::counted && facts.most == 1 && survey.bounds(id).low == survey.bounds(id).high;
    candidates |= Wide{facts.kind == ItemKind::required || has_copies} << sets.items.size();
    numbers[id] = sets.items.size();
    sets.items.emplace_back(id);
  }
  std::array<Wide, ItemSets::kMost + 1> bits{};
  for (std::size_t item = 0; item < sets.items.size(); ++item) bits[item] = Wide{1} << item;

  Neighbors neighbors{};
  sets.named.resize(survey.option_count());
  for (std::size_t option = 0; option < survey.option_count(); poll_stop(option++)) {
    Wide named = 0;
    for (const Entry entry : survey.entries(option)) named |= bits[numbers[entry.item]];
    for_each_bit(named, [&](int item) { neighbors[item] |= named; });
    sets.named[option] = named;
  }
  sets.pieces = find_family(sets.named, neighbors, candidates);
  if (sets.pieces == 0) return std::nullopt;
  return sets;
}

}  // namespace pips::bidirectional
