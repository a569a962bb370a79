#include "tools/lib/generate/loosen.h"

#include <algorithm>

#include "tools/lib/analyze/uniqueness.h"
#include "tools/lib/hints/grade.h"

namespace pips {
namespace {

// On a board with more pairs of neighbors than this, proving a well-loosened puzzle unique can take minutes. There a
// puzzle is kept within reach of deduction, and then loosened only as much further as its grade asks.
constexpr std::size_t kMostEdgesForSearch = 56;
constexpr int kFreedPercent = 20;

bool has_cell(const Region& region, Cell cell) { return std::ranges::count(region.cells, cell) > 0; }

// The regions that it makes have no name yet, which tells them from the draft's.
struct Loosener {
  Puzzle& puzzle;
  const std::vector<int>& values;
  const Givens& givens;
  const Recipe& recipe;
  RandomGenerator& random;
  const Budget& budget;
  const Board& board = givens.board();
  bool large = board.edges().size() > kMostEdgesForSearch;
  std::optional<Grade> ceiling{};  // On the grade after each step.

  bool run(const std::vector<Sketch>& sketches) {
    const bool needs_cases = recipe.grade >= Grade::hard;
    ceiling = needs_cases ? std::nullopt : recipe.grade;
    if (large && !ceiling) ceiling = Grade::medium;
    if (!will_do(puzzle)) {
      // The given parts may be past deduction already. A blank draft is better begun again.
      if (givens.gives_nothing() || ceiling == recipe.grade) return false;
      ceiling.reset();
    }
    for (const Sketch& sketch : sketches) put_in(sketch);
    for (const RegionId region : givens.open_rules()) loosen_rule(region);
    for (const CellId cell : board.cell_ids()) absorb(cell);
    if (large && needs_cases) {
      ceiling.reset();
      for (const CellId cell : board.cell_ids())
        if (absorb(cell) && grade_up_to(puzzle, Grade::expert, budget.stop) >= recipe.grade) break;
    }
    return true;
  }

  // A grade is no proof of uniqueness, since deduction may lay a domino that fits either way round. On a large board
  // it goes first all the same: a puzzle that it can finish is quick to search.
  bool will_do(const Puzzle& trial) const {
    if (recipe.loose) return true;
    const auto within_ceiling = [&] { return !ceiling || grade_up_to(trial, *ceiling, budget.stop); };
    const auto unique = [&] { return is_unique(trial, recipe.unique, budget); };
    return large ? within_ceiling() && unique() : unique() && within_ceiling();
  }

  bool try_puzzle(Puzzle looser) {
    if (!will_do(looser)) return false;
    puzzle = std::move(looser);
    return true;
  }

  // Puts the region in place of those that it covers, if that will do.
  bool try_region(const Region& region) {
    Puzzle looser = puzzle;
    std::erase_if(looser.regions, [&](const Region& old) { return has_cell(region, old.cells[0]); });
    looser.regions.push_back(region);
    return try_puzzle(std::move(looser));
  }

  Region fitted(const Sketch& sketch) { return fit_region(sketch, board, values, givens.largest_value(), random); }

  // As much of the sketch as will do.
  void put_in(Sketch sketch) {
    for (; !sketch.cells.empty(); sketch.cells.pop_back()) {
      const Region region = fitted(sketch);
      if (gives_away(region) || try_region(region)) return;
    }
  }

  void loosen_rule(RegionId id) {
    const Sketch sketch = sketch_rule(board.cells_of(id), recipe.extra_rules, random);
    const Region wanted = fitted(sketch);
    if (wanted.has_exact_total() && sketch.rule != wanted.rule) return;
    Puzzle looser = puzzle;
    looser.regions[id].rule = wanted.rule;
    looser.regions[id].target = wanted.target;
    if (looser != puzzle) try_puzzle(std::move(looser));
  }

  // A cell whose value is still given away becomes free, or joins a region beside it.
  bool absorb(CellId cell) {
    const auto region_at = [&](CellId inside) {
      return *std::ranges::find_if(puzzle.regions,
                                   [&](const Region& region) { return has_cell(region, board.cell(inside)); });
    };
    const auto takes = [&](const Sketch& sketch) {
      const Region region = fitted(sketch);
      return region.rule == sketch.rule && try_region(region);
    };
    if (!gives_away(region_at(cell))) return false;
    if (random.percent(kFreedPercent) && takes({Rule::empty, {cell}})) return true;
    std::vector<Link> links(board.links(cell).begin(), board.links(cell).end());
    random.shuffle(links);
    for (const Link& link : links) {
      const Region beside = region_at(link.other);
      if (beside.is_free() || !givens.is_open(link.other)) continue;
      Sketch joined{gives_away(beside) && values[link.other] == values[cell] ? Rule::equals : beside.rule, {cell}};
      for (const Cell member : beside.cells) joined.cells.push_back(*board.find_cell(member));
      if (takes(joined)) return true;
    }
    return false;
  }
};

}  // namespace

bool loosen(Puzzle& puzzle, const Planted& planted, const std::vector<Sketch>& sketches, const Givens& givens,
            const Recipe& recipe, RandomGenerator& random, const Budget& budget) {
  return Loosener{puzzle, planted.values, givens, recipe, random, budget}.run(sketches);
}

bool gives_away(const Region& region) {
  return region.name.empty() && region.has_exact_total() && region.cells.size() == 1;
}

}  // namespace pips
