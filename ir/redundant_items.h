#pragma once

#include <optional>

#include "ir/cover.h"

namespace pips {

// A cover with the same solutions and ids, less the weights on each item that no choice of options can put out of
// bounds, such as a cost. Those would tell apart states that have the same future. Nothing if there is no such item.
// A primary item whose bounds the caller sees to itself may be `waived` too.
std::optional<Cover> without_redundant_items(const Cover& cover, std::optional<ItemId> waived = {});

}  // namespace pips
