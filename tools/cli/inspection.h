#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/cli/common_flags.h"

namespace pips {

// What `compile` and `opt` share: they run passes, write the result, and show on request what each pass did.
struct Inspection {
  std::string output;
  bool list_passes = false;
  bool stats = false;
  bool diff = false;
  bool verify_each = false;
  std::vector<std::string> print_after;
  std::vector<std::string> why;

  // From --output to --json.
  void add_flags(CommandLine& line, CommonFlags& flags);

  // `write` gives the text of the module that the passes leave.
  ExitStatus run(const CommonFlags& flags, const std::function<std::string(const Module&)>& write) const;
};

}  // namespace pips
