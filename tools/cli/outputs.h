#pragma once

#include <string>
#include <vector>

#include "pips/puzzle.h"

// Where commands write. Each function throws an InputError, and is called before anything is written.
namespace pips {

// If an output is one of the files that the input arguments stand for, by any spelling, link or redirection.
void refuse_overwriting(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

// If the path has an extension, and it is none of these. `advice` ends the message.
void refuse_other_extension(const std::string& path, const std::vector<std::string>& extensions,
                            std::string_view advice = "");

// The format that is named, if any, and otherwise that of the path's extension; with no path, `pips`.
PuzzleFormat puzzle_format_for(std::string_view named, std::string_view path);

}  // namespace pips
