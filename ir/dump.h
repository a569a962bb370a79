#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"
#include "ir/name_escapes.h"
#include "ir/support/text.h"

// The text form of a module; docs/ir.md has the grammar.
namespace pips {

// The newest. A dump is printed with the oldest version that can hold it.
inline constexpr int kDumpVersion = 2;

// The item that takes the costs of Knuth's DLX5.
inline constexpr std::string_view kCostItem = "cost";

// People count options from 1.
inline std::size_t option_number(OptionId option) { return std::size_t{option} + 1; }

// Prints a module's parts as its dump has them, with no line ends and no control characters.
class DumpPrinter {
 public:
  // People want their own names back, where a dump of version 2 must escape them.
  enum class Spelling : std::uint8_t { as_given, escaped };

  explicit DumpPrinter(const Module& module, Spelling spelling = Spelling::as_given);

  std::string item(ItemId id) const;       // sum_C[4:4]
  std::string entries(OptionId id) const;  // d6_5 r2c3 r2c4 sum_C=11
  std::string option(OptionId id) const;   // The same, then: // #17 6-5 on r2c3-r2c4
  std::string labeled(OptionId id) const;  // The entries, then any label: // early shift

 private:
  std::string spelled(std::string_view name, NameKind kind) const;

  const Module& module_;
  Spelling spelling_;
  std::vector<std::string> items_;
};

std::string print_dump(const Module& module);
std::string print_board_comments(const Puzzle& puzzle);  // The dump's lines for the dominoes and the regions.

struct ParsedCover {
  Module module;
  std::vector<std::string> warnings;
  std::size_t item_line = 0;
  std::vector<std::uint32_t> option_lines;  // By id, where there is a board.
  std::vector<Line> placed_lines;           // What follows each `//! placed`, as views of the text.
};

// All throw an InputError with the line and the cause. A dump with a board has been verified, but not yet held
// against the board's lowering, and its dominoes are not yet placed: read_dump in frontend/ does all that.
ParsedCover parse_dump(std::string_view text);
ParsedCover parse_dlx(std::string_view text);
ParsedCover parse_ec(std::string_view text);

}  // namespace pips
