#include "tools/render/puzzle_output.h"

#include "frontend/puzzle_file.h"
#include "ir/support/error.h"
#include "ir/support/files.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {

std::string puzzle_format_for(std::string_view named, std::string_view path) {
  if (!named.empty()) return std::string(named);
  std::string extension = path.empty() || path == "-" ? "pips" : extension_of(path);
  if (extension == "json" || extension == "pips") return extension;
  throw InputError(format("{} ends in neither .json nor .pips; give the format with --to", printable(path)));
}

std::string write_puzzle(std::string_view format_name, const Puzzle& puzzle, const Position& placed) {
  return format_name == "json" ? write_json(puzzle, placed) : write_pips(puzzle, placed);
}

}  // namespace pips
