#pragma once

#include <string>
#include <vector>

#include "frontend/puzzle_file.h"

namespace pips::testing {

struct RealScreenshot {
  std::string path;
  Puzzle puzzle;
  bool shows_tray;
  bool is_solved;
};

// Those that screenshots.tsv lists in a corpus folder.
std::vector<RealScreenshot> real_screenshots(const std::string& corpus);

}  // namespace pips::testing
