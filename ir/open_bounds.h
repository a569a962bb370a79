#pragma once

#include <cstdint>
#include <vector>

#include "ir/module.h"

// Items with no upper bound. Engines see an ordinary one: the item's total weight.
namespace pips {

bool is_open(const Module& module, ItemId item);

// An entry's weight as it was given, which on an open item may be more than the cover holds.
std::int64_t full_weight(const Module& module, OptionId option, Entry entry);
// The same for every option id, and 0 for an option that is removed or does not name the item.
std::vector<std::int64_t> weights_on(const Module& module, ItemId item);

// Puts them in the order that full_weight relies on.
void sort_full_weights(OpenBounds& open);

// Gives each of `module.open.items` its upper bound, once the options are all there. A weight past limits::kWeight is
// in `full_weights` already, and its entry holds that limit. Throws an InputError if a total is past its limit.
void close_open_bounds(Module& module);

}  // namespace pips
