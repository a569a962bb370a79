#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "passes/tray.h"

namespace pips {

// Tries each way to give a region's cells one of their values, with no value more often than `halves` has it, and
// tells `visit`, if set, of those that keep the rule. Returns the values that these put on each cell, or nothing if
// there are too many ways to try.
std::optional<std::vector<ValueSet>> try_fills(const Region& region, std::span<const ValueSet> choices,
                                               HalfCounts halves,
                                               const std::function<void(std::span<const int>)>& visit = {});

}  // namespace pips
