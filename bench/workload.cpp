#include "bench/workload.h"

#include <cstdlib>

#include "ir/support/error.h"
#include "pips/files.h"
#include "pips/generate.h"

namespace pips {

Workload load_workload() {
  constexpr std::size_t kPuzzles = 24;
  const char* corpus = std::getenv("PIPS_CORPUS");
  if (corpus == nullptr) {
    Workload workload{"generated", {}};
    for (std::uint64_t seed = 0; seed < kPuzzles; ++seed)
      workload.puzzles.push_back(std::make_shared<const Puzzle>(generate({.seed = seed, .dominoes = 10}).puzzle));
    return workload;
  }
  Workload workload{std::string(corpus) + "/nyt", {}};
  for (const std::string& path : expand_inputs({workload.source})) {
    for (const Instance& instance : read_input(path, {.level = "hard"}).instances)
      if (instance.puzzle) workload.puzzles.push_back(instance.puzzle);
    if (workload.puzzles.size() == kPuzzles) break;
  }
  if (workload.puzzles.empty()) throw InputError("there is no hard puzzle");
  return workload;
}

}  // namespace pips
