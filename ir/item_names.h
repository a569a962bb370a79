#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"

namespace pips {

// With a board, from the item's role: r2c3, d6_5, sum_C. Otherwise as its file had it, or made up: i7.
std::string item_name(const Module& module, ItemId item);
std::vector<std::string> item_names(const Module& module);
// With a board, the color less 1, which on an equals region is the value.
std::string color_name(const Module& module, Color color);

std::string role_name(const Board& board, ItemRole role);
std::optional<ItemRole> role_named(const Board& board, std::string_view name);

}  // namespace pips
