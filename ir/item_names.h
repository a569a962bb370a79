#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/limits.h"
#include "ir/module.h"

namespace pips {

// With a board, from the item's role: r2c3, d6_5, sum_C. Otherwise as its file had it, or made up: i7.
std::string item_name(const Module& module, ItemId item);
std::vector<std::string> item_names(const Module& module);
std::optional<ItemId> find_item_named(const Module& module, std::string_view name);

// With a board, the first colors are named 0, 1, 2 and so on, which on an equals region is the value.
inline constexpr Color kNumberedColors = limits::kPips + 1;
std::string color_name(const Module& module, Color color);

// Empty if it has none.
std::string_view option_label(const Module& module, OptionId option);

std::string role_name(const Board& board, ItemRole role);
std::optional<ItemRole> role_named(const Board& board, std::string_view name);

}  // namespace pips
