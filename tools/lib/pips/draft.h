#pragma once

#include "pips/puzzle.h"

namespace pips {

// A design with parts left open. Its tray may be short or empty, and a region's rule may be Rule::open. Such a region
// with no name holds the cells that are not yet in any.
struct Draft {
  Puzzle puzzle;
  Position placed{};  // Part of the wanted solution. Empty, or an entry for each domino of the tray.
};

// Whatever holds a puzzle holds a draft too. A daily file needs a level. `-` is standard input, in .pips unless
// `options.from` says otherwise.
Draft read_draft(const std::string& path, const InputOptions& options = {});
Draft parse_draft(std::string_view text, PuzzleFormat written_as, std::string_view level = {});
// All that a text holds, in the format `from`. Its instances may be drafts, and are fit only to have their fields read.
Contents parse_drafts(std::string_view text, std::string_view from);
std::string print_draft(const Draft& draft, PuzzleFormat written_as);

// Parts as they are typed in a .pips file: a rule such as `<5`, as a region with no name or cells, and `65 12-3`.
Region parse_typed_rule(std::string_view text);
std::vector<Domino> parse_typed_dominoes(std::string_view text);

}  // namespace pips
