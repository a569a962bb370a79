#include "tools/driver/puzzle_output.h"

#include "frontend/puzzle_file.h"
#include "ir/error.h"
#include "ir/format.h"
#include "ir/text.h"
#include "tools/driver/files.h"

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
