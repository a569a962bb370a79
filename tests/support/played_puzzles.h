#pragma once

#include <cstdlib>
#include <vector>

#include "frontend/placement.h"
#include "ir/support/format.h"
#include "pips/files.h"
#include "pips/generate.h"
#include "tools/lib/search/instance.h"

namespace pips::testing {

inline Puzzle typed_puzzle(std::string_view text) {
  return *read_text(text, find_format("pips"), "typed").instances.at(0).puzzle;
}

inline Position typed_position(const Puzzle& puzzle, std::string_view text) {
  Position position(puzzle.dominoes.size());
  for (const PlacedDomino& placed : parse_placements(puzzle, text)) place(puzzle, position, placed);
  return position;
}

inline std::vector<Instance> real_or_generated_puzzles() {
  std::vector<Instance> instances;
  if (const char* corpus = std::getenv("PIPS_CORPUS")) {
    for (const std::string& path : expand_inputs({format("{}/nyt", corpus)}))
      for (Instance& instance : read_input(path).instances) instances.push_back(std::move(instance));
    return instances;
  }
  for (int seed = 0; seed < 48; ++seed)
    instances.push_back(
        make_instance(generate({.seed = static_cast<std::uint64_t>(seed), .dominoes = 4 + seed % 12}).puzzle, {},
                      format("seed {}", seed)));
  return instances;
}

}  // namespace pips::testing
