// The readers of .pips, .json and .sudoku. What they accept is valid, can be written and read again, and lowers to a
// sound module.
#include "frontend/puzzle_file.h"
#include "ir/validate.h"
#include "ir/verifier.h"
#include "passes/pipeline.h"
#include "tests/fuzz/fuzzer.h"
#include "tools/lib/search/instance.h"

namespace pips::testing {
namespace {

void expect_written_faithfully(const Puzzle& puzzle, const Position& placed) {
  validate(puzzle);
  const StoredPuzzle stored = read_json(write_json(puzzle, placed)).puzzles.at(0);
  EXPECT_EQ(stored.puzzle, puzzle);
  EXPECT_EQ(stored.placed, placed);

  const StoredPuzzle typed = read_pips(write_pips(puzzle, placed)).puzzles.at(0);
  EXPECT_EQ(typed.puzzle.dominoes, puzzle.dominoes);
  EXPECT_EQ(read_pips(write_pips(typed.puzzle, typed.placed)).puzzles.at(0).puzzle, typed.puzzle);
}

}  // namespace

void fuzz(std::string_view input) {
  for (const std::string_view name : {"pips", "json", "sudoku"}) {
    Contents contents;
    if (!accepts([&] { contents = read_text(input, find_format(name), "fuzz"); })) continue;
    for (const Instance& instance : contents.instances) {
      if (instance.puzzle) expect_written_faithfully(*instance.puzzle, instance.placed);
      if (instance.placed.size() > 8) continue;  // Larger boards only slow the fuzzer down.
      Module module = module_of(instance);
      run_passes(module, parse_pipeline(module.board ? "classic,default" : "default"));
      if (const std::optional<Fault> fault = verify(module)) FAIL() << describe(*fault);
    }
  }
}

}  // namespace pips::testing
