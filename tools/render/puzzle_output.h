#pragma once

#include <string>
#include <string_view>

#include "ir/puzzle.h"

namespace pips {

// "json" or "pips": the one that is named, if any, and otherwise the path's extension; with no path, `pips`. Throws an
// InputError if that is neither.
std::string puzzle_format_for(std::string_view named, std::string_view path);

std::string write_puzzle(std::string_view format_name, const Puzzle& puzzle, const Position& placed = {});

}  // namespace pips
