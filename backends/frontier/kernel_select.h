#pragma once

#include "backends/frontier/kernel.h"
#include "backends/support/lanes.h"

// The kernel's step in a fixed order: which options fit which states, a vector of states at a time.
namespace pips::frontier {
namespace {

// `kHalves` is the number of halves that are tested, or 0 for any.
template <std::uint32_t kHalves, bool kCounters>
std::uint32_t select_as(Selection& selection, Branch* branches) {
  const Selection at = selection;
  const std::uint32_t halves = kHalves != 0 ? kHalves : at.half_count;
  std::uint32_t written = 0;
  std::uint32_t option = at.next_option;
  for (; option < at.options && written < kBlockStates; ++option) {
    const HalfTest* const tests = at.tests + std::size_t{option} * halves;
    HalfTest held[kHalves + 1];  // So that the stores below cannot be thought to change them.
    for (std::uint32_t half = 0; half != kHalves; ++half) held[half] = tests[half];
    Lanes places = lane_numbers();
    const Lanes first_branch = splat((option - at.next_option) * kBlockStates);
    for (std::uint32_t first = 0; first < at.states; first += kWidth, places += splat(kWidth)) {
      UnsignedLanes failed{};
      for (std::uint32_t half = 0; half < halves; ++half) {
        const HalfTest& test = kHalves != 0 ? held[half] : tests[half];
        const auto values = UnsignedLanes(load(at.values + half * kBlockStates + first));
        failed |= (values ^ test.value) & test.care;
        if (kCounters)
          failed |= ((values + test.over) & at.halves[half].over_guards) |
                    (~(values + test.under) & at.halves[half].under_guards);
      }
      const std::uint32_t passed = equal_bits(Lanes(failed), Lanes{}) & greater_bits(splat(at.states), places);
      store_chosen(branches + written, first_branch + places, passed);
      written += count_bits(passed);
    }
  }
  selection.next_option = option;
  return written;
}

std::uint32_t select(Selection& selection, Branch* branches) {
  static constexpr decltype(&select) kShaped[2][4] = {
      {select_as<0, false>, select_as<1, false>, select_as<2, false>, select_as<3, false>},
      {select_as<0, true>, select_as<1, true>, select_as<2, true>, select_as<3, true>}};
  std::uint32_t guards = 0;
  for (std::uint32_t half = 0; half < selection.half_count; ++half)
    guards |= selection.halves[half].over_guards | selection.halves[half].under_guards;
  return kShaped[guards != 0 ? 1 : 0][selection.half_count < 4 ? selection.half_count : 0](selection, branches);
}

}  // namespace
}  // namespace pips::frontier
