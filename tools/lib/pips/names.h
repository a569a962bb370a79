#pragma once

#include <span>
#include <string>
#include <vector>

#include "pips/instance.h"

// What the numbers of an instance's items and options stand for.
namespace pips {

// The names of its items before any pass, as its dump gives them.
std::vector<std::string> item_names(const Instance& instance);

// For each option of a bare cover, from 0, the comment that its file had after it, or nothing.
std::vector<std::string> option_labels(const Instance& instance);

// A bare cover with other names, for its dump and for messages. The colors' names are in the order of their first use.
// Throws an InputError unless each item has a name, and the names in each list are distinct and not empty.
Instance with_names(Instance instance, std::vector<std::string> items, std::vector<std::string> colors = {});

// A solution of a Sudoku as its 81 digits.
std::string sudoku_digits(std::span<const OptionId> solution);

}  // namespace pips
