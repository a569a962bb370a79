#pragma once

#include "pips/check.h"
#include "tools/cli/command_line.h"

namespace pips {

// --unique, for the commands that judge or make puzzles.
class UniqueFlag {
 public:
  void add(CommandLine& line) {
    line.choice("--unique", {"solutions", "grids", "families"}, name_,
                "What a unique puzzle has just one of (default: solutions)");
  }

  Uniqueness value() const { return find_uniqueness(name_); }

 private:
  std::string name_ = "solutions";
};

}  // namespace pips
