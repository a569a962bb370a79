#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"

// The text form of a module; docs/ir.md has the grammar.
namespace pips {

inline constexpr int kDumpVersion = 1;

// People count options from 1.
inline std::size_t option_number(OptionId option) { return std::size_t{option} + 1; }

// Prints a module's parts as its dump has them, with no line ends.
class DumpPrinter {
 public:
  explicit DumpPrinter(const Module& module);

  std::string item(ItemId id) const;       // sum_C[4:4]
  std::string entries(OptionId id) const;  // d6_5 r2c3 r2c4 sum_C=11
  std::string option(OptionId id) const;   // The same, then: // #17 6-5 on r2c3-r2c4

 private:
  const Module& module_;
  std::vector<std::string> items_;
  bool plain_colors_;
};

std::string print_dump(const Module& module);

struct ParsedCover {
  Module module;
  std::vector<std::string> warnings;
  std::size_t item_line = 0;
  std::vector<std::uint32_t> option_lines;  // By id, where there is a board.
};

// Both throw an InputError with the line and the cause. A dump with a board has been verified, but not yet held
// against the board's lowering: read_dump in frontend/ does both.
ParsedCover parse_dump(std::string_view text);
ParsedCover parse_dlx(std::string_view text);

}  // namespace pips
