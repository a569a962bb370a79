#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ir/puzzle.h"

namespace pips {

struct Workload {
  std::string source;  // For the report's heading.
  std::vector<std::shared_ptr<const Puzzle>> puzzles;
};

// The first hard puzzles in $PIPS_CORPUS/nyt or, if that is not set, as many generated ones.
Workload load_workload();

}  // namespace pips
