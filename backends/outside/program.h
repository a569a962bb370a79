#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace pips {

// Somebody's executable, with the arguments that always come first.
struct Program {
  std::filesystem::path path;
  std::vector<std::string> arguments{};
};

// What follows `exec:`: words with blanks between, which quotes may hold together. No shell sees them. As in one, a
// first word with no slash is looked for on the PATH. Throws an InputError.
Program parse_program(std::string_view command);

}  // namespace pips
