#include "tools/lib/analyze/labels.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace pips {

Labels::Labels(const Module& module, Grouping grouping)
    : module_(module),
      grouping_(grouping),
      per_option_(grouping == Grouping::grids ? 2 : 1),
      labels_(module.cover.option_id_count()) {
  std::size_t seen = 0;
  boost::unordered_flat_set<Fact> distinct;
  for (const OptionId option : module.cover.options()) {
    poll_stop(seen++);
    for (const Fact& fact : facts_of(option)) distinct.insert(fact);
  }
  facts_.assign(distinct.begin(), distinct.end());
  std::ranges::sort(facts_);
  for (const OptionId option : module.cover.options()) {
    poll_stop(seen++);
    const std::array<Fact, 2> facts = facts_of(option);
    for (std::size_t index = 0; index < per_option_; ++index)
      labels_[option][index] = LabelId(std::ranges::lower_bound(facts_, facts[index]) - facts_.begin());
  }
}

std::array<Labels::Fact, 2> Labels::facts_of(OptionId option) const {
  const Board& board = *module_.board;
  const auto [kind, cells, values] = board.placement(option);
  if (grouping_ == Grouping::grids) return {Fact(cells[0], values[0]), Fact(cells[1], values[1])};

  std::array<std::pair<int, std::uint32_t>, 2> halves;
  for (const int side : {0, 1}) {
    const RegionId region = board.region_of(cells[side]);
    halves[side] = {values[side], board.region(region).is_free() ? 0 : region + 1};
  }
  std::ranges::sort(halves);
  const std::uint32_t one = halves[0].second;
  const std::uint32_t other = halves[1].second;
  const Fact fact(std::min(one, other) << 16 | std::max(one, other), 2 * kind + (one > other ? 1 : 0));
  return {fact, fact};
}

// The finalizer of SplitMix64, cut so that the labels of a solution add up within a word.
std::uint64_t Labels::hash(LabelId label) const {
  std::uint64_t bits = std::uint64_t{facts_[label].first} << 32 | facts_[label].second;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (bits ^ bits >> 31) >> 12;
}

int Labels::most_times(LabelId label) const {
  return grouping_ == Grouping::grids ? 1 : module_.board->kinds()[facts_[label].second / 2].copies;
}

Cover Labels::narrowed(std::span<const Demand> demands) const {
  Cover cover = module_.cover;
  std::vector<bool> banned(facts_.size());
  std::vector<std::optional<ItemId>> counters(facts_.size());
  for (const auto [label, times] : demands) {
    banned[label] = times == 0;
    if (times > 0) counters[label] = cover.add_primary(times, times);
  }
  std::size_t seen = 0;
  for (const OptionId option : module_.cover.options()) {
    poll_stop(seen++);
    if (std::ranges::any_of(of(option), [&](LabelId label) { return banned[label]; })) {
      cover.remove(option);
      continue;
    }
    for (const LabelId label : of(option))
      if (counters[label]) cover.extend_option(option, Entry::weighted(*counters[label]));
  }
  return cover;
}

}  // namespace pips
