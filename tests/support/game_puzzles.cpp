#include "tests/support/game_puzzles.h"

#include <algorithm>

#include "ir/support/format.h"
#include "pips/generate.h"

namespace pips::testing {

StoredPuzzle game_puzzle(std::uint64_t seed, int dominoes, int played) {
  Generated generated = generate({.seed = seed, .dominoes = dominoes, .top = 6, .loose = true});
  Position placed(generated.solution.begin(), generated.solution.begin() + played);
  placed.resize(dominoes);
  return {std::move(generated.puzzle), std::move(placed)};
}

std::multiset<std::string> meaning_of(const Puzzle& puzzle, const Position& placed) {
  const CellNames names(puzzle);
  std::multiset<std::string> facts;
  for (Region region : puzzle.regions) {
    std::ranges::sort(region.cells);
    for (const Cell cell : region.cells)
      facts.insert(region.is_free() ? format("{} is free", names.name(cell))
                                    : format("{} is in the {} at {}", names.name(cell), badge_of(region),
                                             names.name(region.cells.back())));
  }
  for (std::size_t index = 0; index < puzzle.dominoes.size(); ++index) {
    const auto [first, second] = puzzle.dominoes[index];
    facts.insert(format("domino {}-{}", std::min(first, second), std::max(first, second)));
    if (index >= placed.size() || !placed[index]) continue;
    const auto [one, other] = *placed[index];
    facts.insert(format("{} on {}, joined to {}", first, names.name(one), names.name(other)));
    facts.insert(format("{} on {}, joined to {}", second, names.name(other), names.name(one)));
  }
  return facts;
}

}  // namespace pips::testing
