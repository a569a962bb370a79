#include "pips/generate.h"

#include <algorithm>

#include "ir/checker.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/validate.h"
#include "tools/lib/analyze/hall_violator.h"
#include "tools/lib/analyze/tilings.h"
#include "tools/lib/generate/draft.h"
#include "tools/lib/generate/shape.h"
#include "tools/lib/hints/grade.h"
#include "tools/lib/search/ask.h"

// A draft starts with each cell's value given away, as a sum of one cell. Its sketched regions then take the place
// of those sums one by one, for as long as the solution stays the only one. So every search is of a puzzle that is
// one step from unique, and only its count is used, never which solutions it met.
namespace pips {
namespace {

constexpr int kDraftsPerDomino = 1000;
// On a board with more pairs of neighbors than this, proving a well-loosened puzzle unique can take minutes. There a
// puzzle is kept within reach of deduction, and then loosened only as much further as its grade asks.
constexpr std::size_t kMostEdgesForSearch = 56;
constexpr int kMostDominoesToBePicky = 30;  // Larger drafts are too dear to throw away for their looks.
constexpr int kFreedPercent = 20;

int set_size(int top) { return (top + 1) * (top + 2) / 2; }

Board blank_board(std::vector<Cell> cells) { return Board(std::make_shared<Puzzle>(blank_puzzle(std::move(cells)))); }

bool has_cell(const Region& region, Cell cell) { return std::ranges::binary_search(region.cells, cell); }
bool gives_away(const Region& region) { return region.has_exact_total() && region.cells.size() == 1; }

class Generator {
 public:
  Generator(const Recipe& recipe, const Budget& budget) : recipe_(recipe), budget_(budget), random_(recipe.seed) {
    if (recipe.loose && recipe.grade) throw InputError("a loose puzzle cannot be made to a grade");
    if (recipe.shape.size() % 2 != 0)
      throw InputError(format("the shape has {} cells, and dominoes cover an even number", recipe.shape.size()));
    const int dominoes = recipe.shape.empty() ? recipe.dominoes : static_cast<int>(recipe.shape.size() / 2);
    const int most = recipe.loose ? static_cast<int>(limits::kDominoes) : kMostGeneratedDominoes;
    if (dominoes < 1 || dominoes > most)
      throw InputError(format("cannot generate {} dominoes: the range is 1 to {}", dominoes, most));
    while (set_size(top_) < dominoes) ++top_;
    top_ = recipe.top.value_or(top_);
    if (top_ < 1 || top_ > limits::kPips)
      throw InputError(format("the largest value must be from 1 to {}, not {}", limits::kPips, top_));
    if (set_size(top_) < dominoes)
      throw InputError(format("a set with values up to {} has {} dominoes, not {}", top_, set_size(top_), dominoes));
    most_drafts_ = kDraftsPerDomino * dominoes;
    if (recipe.shape.empty()) return;
    validate(blank_puzzle(recipe.shape));
    const Board board = blank_board(recipe.shape);
    if (const auto violator = find_hall_violator(board))
      throw InputError("the shape cannot be tiled: " + describe(*violator, CellNames(board.puzzle())));
  }

  Generated run() {
    for (int drafts = 0; drafts < most_drafts_; ++drafts) {
      throw_if_stopped(budget_);
      const Board board = blank_board(recipe_.shape.empty() ? random_shape(recipe_.dominoes, random_) : recipe_.shape);
      const Draft draft = make_draft(board, top_, recipe_.extra_rules, random_);
      Generated made = give_away(board, draft);
      if (!develop(made.puzzle, board, draft)) continue;
      name_regions(made.puzzle);
      if (!recipe_.loose) made.grade = grade_within(made.puzzle, recipe_.grade.value_or(Grade::expert));
      if (!recipe_.grade || made.grade == recipe_.grade) return made;
    }
    if (recipe_.grade)
      throw InputError(format("none of {} drafts gave a unique {} puzzle; try another size or shape", most_drafts_,
                              name_of(*recipe_.grade)));
    throw InputError(format("none of {} drafts had just one solution; try a larger set of dominoes", most_drafts_));
  }

 private:
  std::optional<Grade> grade_within(const Puzzle& puzzle, Grade ceiling) const {
    const std::optional<Grade> grade = grade_up_to(puzzle, ceiling, budget_.stop);
    throw_if_stopped(budget_);
    return grade;
  }

  // A grade is no proof of uniqueness, since deduction may lay a domino that fits either way round. On a large board
  // it goes first all the same: a puzzle that it can finish is quick to search.
  bool will_do(const Puzzle& puzzle) const {
    if (recipe_.loose) return true;
    const auto within_ceiling = [&] { return !ceiling_ || grade_within(puzzle, *ceiling_); };
    return large_ ? within_ceiling() && has_one_solution(puzzle, budget_)
                  : has_one_solution(puzzle, budget_) && within_ceiling();
  }

  // Returns whether the draft has become a puzzle worth grading.
  bool develop(Puzzle& puzzle, const Board& board, const Draft& draft) {
    large_ = board.edges().size() > kMostEdgesForSearch;
    const bool needs_cases = recipe_.grade >= Grade::hard;
    ceiling_ = needs_cases ? std::nullopt : recipe_.grade;
    if (large_ && !ceiling_) ceiling_ = Grade::medium;
    if (!will_do(puzzle)) return false;
    for (const Sketch& sketch : draft.sketches) loosen(puzzle, sketch, board, draft.values);
    for (const CellId cell : board.cell_ids()) absorb(puzzle, cell, board, draft.values);
    if (large_ && needs_cases) {
      ceiling_.reset();
      for (const CellId cell : board.cell_ids())
        if (absorb(puzzle, cell, board, draft.values) && grade_within(puzzle, Grade::expert) >= recipe_.grade) break;
    }
    return std::ssize(puzzle.dominoes) > kMostDominoesToBePicky || !gives_away_too_much(puzzle);
  }

  // The tray is shuffled and its dominoes turned at random, so that it says nothing of where they go.
  Generated give_away(const Board& board, const Draft& draft) {
    std::vector<Edge> laid;
    Generated made;
    for (const CellId cell : board.cell_ids()) {
      if (cell < draft.partners[cell]) laid.push_back({cell, draft.partners[cell]});
      made.puzzle.regions.push_back({"", Rule::sum, draft.values[cell], {board.cell(cell)}});
    }
    random_.shuffle(laid);
    for (Edge edge : laid) {
      if (random_.percent(50)) std::swap(edge[0], edge[1]);
      made.puzzle.dominoes.push_back({draft.values[edge[0]], draft.values[edge[1]]});
      made.solution.push_back({board.cell(edge[0]), board.cell(edge[1])});
    }
    return made;
  }

  // Puts the region in place of those that it covers, if that will do.
  bool try_region(Puzzle& puzzle, const Region& region) const {
    Puzzle looser = puzzle;
    std::erase_if(looser.regions, [&](const Region& old) { return has_cell(region, old.cells[0]); });
    looser.regions.push_back(region);
    if (!will_do(looser)) return false;
    puzzle = std::move(looser);
    return true;
  }

  // Puts in as much of the sketch as will do.
  void loosen(Puzzle& puzzle, Sketch sketch, const Board& board, const std::vector<int>& values) {
    for (; !sketch.cells.empty(); sketch.cells.pop_back()) {
      const Region region = fit_region(sketch, board, values, top_, random_);
      if (gives_away(region) || try_region(puzzle, region)) return;
    }
  }

  // A cell whose value is still given away becomes free, or joins a region beside it.
  bool absorb(Puzzle& puzzle, CellId cell, const Board& board, const std::vector<int>& values) {
    const auto region_at = [&](CellId inside) {
      return *std::ranges::find_if(puzzle.regions,
                                   [&](const Region& region) { return has_cell(region, board.cell(inside)); });
    };
    const auto takes = [&](const Sketch& sketch) {
      const Region region = fit_region(sketch, board, values, top_, random_);
      return region.rule == sketch.rule && try_region(puzzle, region);
    };
    if (!gives_away(region_at(cell))) return false;
    if (random_.percent(kFreedPercent) && takes({Rule::empty, {cell}})) return true;
    std::vector<Link> links(board.links(cell).begin(), board.links(cell).end());
    random_.shuffle(links);
    for (const Link& link : links) {
      const Region beside = region_at(link.other);
      if (beside.is_free()) continue;
      Sketch joined{gives_away(beside) && values[link.other] == values[cell] ? Rule::equals : beside.rule, {cell}};
      for (const Cell member : beside.cells) joined.cells.push_back(*board.find_cell(member));
      if (takes(joined)) return true;
    }
    return false;
  }

  // The NYT gives away about an eighth of its cells. Easier grades need more, and so do some shapes and sizes, so the
  // bar drops each time it is missed.
  bool gives_away_too_much(const Puzzle& puzzle) {
    const auto given = std::ranges::count_if(puzzle.regions, gives_away);
    if (100 * given <= given_percent_ * 2 * std::ssize(puzzle.dominoes)) return false;
    given_percent_ += given_percent_ / 6;
    return true;
  }

  static void name_regions(Puzzle& puzzle) {
    std::ranges::sort(puzzle.regions, {}, [](const Region& region) { return region.cells[0]; });
    std::size_t named = 0;
    for (Region& region : puzzle.regions)
      if (!region.is_free()) region.name = default_region_name(named++);
  }

  const Recipe& recipe_;
  const Budget& budget_;
  RandomGenerator random_;
  int most_drafts_ = 0;
  int top_ = 6;
  bool large_ = false;
  std::optional<Grade> ceiling_;  // On the grade after each step.
  int given_percent_ = recipe_.grade == Grade::easy ? 24 : recipe_.grade == Grade::medium ? 18 : 14;
};

}  // namespace

Generated generate(const Recipe& recipe, const SearchSettings& settings) {
  const CallBudget budget(settings);
  Generated made = Generator(recipe, budget).run();
  if (const std::optional<std::string> fault = Checker(made.puzzle).fault_in(made.solution))
    throw std::logic_error("the generator gave a wrong solution: " + *fault);
  return made;
}

}  // namespace pips
