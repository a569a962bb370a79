#pragma once

#include "pips/inspect.h"
#include "tools/cli/common_flags.h"

namespace pips {

// What `compile` and `opt` share: they run passes, write the result, and show on request what each pass did.
struct Inspection : PassQuestions {
  std::string output;
  bool list_passes = false;

  // From --output to --json.
  void add_flags(CommandLine& line);

  ExitStatus run(const CommonFlags& flags, std::string_view format_name) const;
};

}  // namespace pips
