#include "pips/generate.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <set>

#include "ir/checker.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "ir/validate.h"
#include "tools/lib/analyze/tilings.h"
#include "tools/lib/analyze/uniqueness.h"
#include "tools/lib/generate/loosen.h"
#include "tools/lib/generate/plantings.h"
#include "tools/lib/generate/shape.h"
#include "tools/lib/generate/tighten.h"
#include "tools/lib/search/draft.h"

// Each attempt plants a solution, moves it until the tightest puzzle around it is unique, loosens that, and grades
// it. A new puzzle is the completion of a blank draft.
namespace pips {
namespace {

constexpr int kAttemptsPerDomino = 1000;
// Past either of these, a puzzle is too dear to throw away for its looks.
constexpr int kMostDominoesToBePicky = 30;
constexpr std::size_t kMostFailuresToBePicky = 3;
constexpr int kPatiencePerCell = 30;               // In steps of the local search.
constexpr std::size_t kPlantingsPerFailure = 500;  // That a proof may try, so that it takes a fair share of the time.

static_assert(kMostLooseDominoes == limits::kDominoes && kLargestTop == limits::kPips);

int set_size(int top) { return (top + 1) * (top + 2) / 2; }

// Also refuses what no attempt could meet.
int top_for(const Recipe& recipe, const std::vector<Domino>& tray, int dominoes) {
  if (recipe.loose && recipe.grade) throw InputError("a loose puzzle cannot be made to a grade");
  const int most = recipe.loose ? kMostLooseDominoes : kMostGeneratedDominoes;
  if (dominoes < 1 || dominoes > most)
    throw InputError(format("cannot generate {} dominoes: the range is 1 to {}", dominoes, most));
  int top = 6;
  while (set_size(top) < dominoes) ++top;
  for (const auto [first, second] : tray) top = std::max({top, first, second});
  top = recipe.top.value_or(top);
  if (top < 1 || top > kLargestTop)
    throw InputError(format("the largest value must be from 1 to {}, not {}", kLargestTop, top));

  std::set<std::pair<int, int>> taken;
  for (const auto [first, second] : tray)
    if (std::max(first, second) <= top) taken.insert(std::minmax(first, second));
  const auto needed = dominoes - std::ssize(tray) + std::ssize(taken);
  if (set_size(top) < needed)
    throw InputError(format("a set with values up to {} has {} dominoes, not {}", top, set_size(top), needed));
  return top;
}

Symmetry symmetry_for(const Recipe& recipe) {
  if (recipe.loose || recipe.unique == Uniqueness::families) return Symmetry::allowed;
  return recipe.unique == Uniqueness::grids ? Symmetry::squares_only : Symmetry::forbidden;
}

// The draft's dominoes come first, as it wrote them. The others are shuffled and turned at random, so that the tray
// says nothing of where they go.
void lay_out_tray(Generated& made, const Planted& planted, const Givens& givens, RandomGenerator& random) {
  const Board& board = givens.board();
  std::vector<Edge> laid;
  for (const CellId cell : board.cell_ids())
    if (cell < planted.partners[cell]) laid.push_back({cell, planted.partners[cell]});
  random.shuffle(laid);
  for (Edge& edge : laid)
    if (random.percent(50)) std::swap(edge[0], edge[1]);

  const auto domino_on = [&](Edge edge) { return Domino{planted.values[edge[0]], planted.values[edge[1]]}; };
  const Puzzle& draft = givens.draft().puzzle;
  const Position& placed = givens.draft().placed;
  for (std::size_t index = 0; index < draft.dominoes.size(); ++index) {
    const auto is_wanted = [&](Edge edge) {
      return placed[index] ? board.cell_pair(edge) == *placed[index]
                           : !givens.is_placed(edge[0]) && domino_on(edge) == draft.dominoes[index];
    };
    for (std::size_t other = index; !is_wanted(laid[index]); ++other) {
      std::swap(laid[index], laid.at(other));
      if (!is_wanted(laid[index])) std::swap(laid[index][0], laid[index][1]);
    }
  }
  made.puzzle.dominoes = list_of<Domino>(laid, domino_on);
  made.solution = list_of<CellPair>(laid, [&](Edge edge) { return board.cell_pair(edge); });
}

// The new regions follow the draft's, in reading order.
void name_new_regions(Puzzle& puzzle, const Givens& givens) {
  const auto given = std::ranges::count_if(givens.draft().puzzle.regions, std::not_fn(holds_open_cells));
  std::ranges::sort(puzzle.regions.begin() + given, puzzle.regions.end(), {},
                    [](const Region& region) { return region.cells[0]; });
  name_regions(puzzle);
}

class Generator {
 public:
  Generator(const Recipe& recipe, const Budget& budget) : recipe_(recipe), budget_(budget), random_(recipe.seed) {}

  // Starting afresh is cheaper than tightening when nothing is given, since most plantings are unique at once.
  Generated make_new(int dominoes, int top) {
    const int attempts = kAttemptsPerDomino * dominoes;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      throw_if_stopped(budget_);
      const Givens givens(blank_draft(recipe_.shape.empty() ? random_shape(dominoes, random_) : recipe_.shape), top,
                          Symmetry::allowed);
      Planted planted{random_tiling(givens.board(), random_), givens.placed().values};
      const std::vector<Sketch> sketches = sketch_and_deal(planted, givens);
      if (std::optional<Generated> made = develop(givens.puzzle_around(planted), planted, sketches, givens, false))
        return std::move(*made);
    }
    if (recipe_.grade)
      throw InputError(format("none of {} attempts gave a unique {} puzzle; try another size or shape", attempts,
                              name_of(*recipe_.grade)));
    throw InputError(format("none of {} attempts had just one solution; try a larger set of dominoes", attempts));
  }

  Completion complete(const Givens& givens) {
    Tightener tightener(givens, recipe_.unique, random_, budget_);
    try {
      if (std::optional<Completion> completion = search(givens, tightener)) return std::move(*completion);
    } catch (const Stopped&) {
      if (!tightener.best() && !unique_so_far_) throw;
    }
    if (unique_so_far_) return {.made = *unique_so_far_, .done = has_grade(*unique_so_far_), .count = 1};
    const TightPuzzle& best = tightener.best().value();
    Completion completion{.made = {best.puzzle}, .count = best.count, .count_is_exact = best.exact};
    completion.done = best.count == 1 && !recipe_.grade;
    lay_out_tray(completion.made, best.planted, givens, random_);
    name_new_regions(completion.made.puzzle, givens);
    return completion;
  }

 private:
  std::optional<Completion> search(const Givens& givens, Tightener& tightener) {
    const auto cells = static_cast<int>(givens.board().cell_count());
    for (int attempt = 0; attempt < (givens.leaves_nothing() ? 1 : kAttemptsPerDomino * cells / 2); ++attempt) {
      std::optional<Planted> planted = plant(givens, tightener);
      if (!planted) return Completion{.conflict = find_conflict(givens, budget_)};
      const std::vector<Sketch> sketches = sketch_and_deal(*planted, givens);
      if (givens.leaves_nothing() && !recipe_.loose && !is_unique(givens.draft().puzzle, recipe_.unique, budget_))
        return Completion{.conflict = ambiguity_of(givens.draft().puzzle, givens)};

      std::optional<TightPuzzle> tight = recipe_.loose ? tightener.around(std::move(*planted))
                                                       : tightener.search_from(*planted, kPatiencePerCell * cells);
      if (!tight && std::has_single_bit(++failures_) && tightener.best()->count > 1) {
        if (const auto plantings = all_plantings(givens)) {
          tight = tightener.search_among(*plantings);
          if (!tight) return Completion{.conflict = ambiguity_of(tightener.best()->puzzle, givens)};
        }
      }
      if (!tight) continue;
      // Loosening makes a puzzle harder, and chance often hits the grade, so every other attempt leaves it to them.
      if (recipe_.grade && unique_so_far_ && attempt % 2 == 1)
        tight = tightener.steer(std::move(*tight), *recipe_.grade, kPatiencePerCell * cells);
      if (std::optional<Generated> made = develop(std::move(tight->puzzle), tight->planted, sketches, givens, true))
        return Completion{.made = std::move(*made), .done = true, .count = 1, .count_is_exact = !recipe_.loose};
    }
    return std::nullopt;
  }

  // Nothing if it is proved that there is no planting. An engine gives the same one each time, so that is stirred.
  std::optional<Planted> plant(const Givens& givens, Tightener& tightener) {
    const auto cells = static_cast<int>(givens.board().cell_count());
    Planter planter(givens, random_);
    for (int restarts = from_engine_ ? 2 : 16; restarts > 0; --restarts) {
      throw_if_stopped(budget_);
      if (Planted planted = givens.placed(); planter.fill(planted, 8 * cells)) return planted;
    }
    if (!from_engine_) from_engine_ = first_planting(givens, budget_);
    for (int step = 0; from_engine_ && step < 8 * cells; ++step)
      if (std::optional<Planted> moved = tightener.relaid(*from_engine_)) from_engine_ = std::move(moved);
    return from_engine_;
  }

  // Nothing if there are too many to try yet, or if trying them would prove nothing.
  std::optional<std::vector<Planted>> all_plantings(const Givens& givens) {
    if (recipe_.unique == Uniqueness::families && givens.has_open_cells()) return std::nullopt;
    std::size_t limit = kPlantingsPerFailure * failures_;
    for (const RegionId region : givens.open_rules()) {
      if (givens.board().cells_of(region).size() == 1) continue;
      if (recipe_.extra_rules) return std::nullopt;
      limit /= 2;  // It may be tried with two rules.
    }
    if (limit == 0) return std::nullopt;
    std::vector<Planted> plantings = list_plantings(givens, limit, budget_);
    if (plantings.size() == limit) return std::nullopt;
    random_.shuffle(plantings);
    return plantings;
  }

  Conflict ambiguity_of(const Puzzle& puzzle, const Givens& givens) const {
    const Module module = prepared(puzzle);
    const Options one = first_solution(module, budget_).value();
    const Options other = find_different(module, one, recipe_.unique, budget_).value();
    Conflict conflict{.cause = Conflict::Cause::ambiguity, .cells = differences_between(*module.board, one, other)};
    for (const RegionId id : givens.board().region_ids())
      if (const Region& region = givens.board().region(id);
          !holds_open_cells(region) && std::ranges::find_first_of(region.cells, conflict.cells) != region.cells.end())
        conflict.regions.push_back(id);
    if (givens.open_dominoes() > 0) conflict.top = givens.top();
    return conflict;
  }

  std::vector<Sketch> sketch_and_deal(Planted& planted, const Givens& givens) {
    if (!givens.has_open_cells()) return {};
    std::vector<Sketch> sketches = sketch_regions(givens, planted.partners, recipe_.extra_rules, random_);
    deal_to_sketches(planted, sketches, givens, random_);
    return sketches;
  }

  bool has_grade(const Generated& made) const { return !recipe_.grade || made.grade == recipe_.grade; }

  // Nothing unless the tight puzzle becomes one that meets the recipe.
  std::optional<Generated> develop(Puzzle tight, const Planted& planted, const std::vector<Sketch>& sketches,
                                   const Givens& givens, bool completing) {
    Generated made{std::move(tight)};
    lay_out_tray(made, planted, givens, random_);
    const bool loosened = loosen(made.puzzle, planted, sketches, givens, recipe_, random_, budget_);
    const bool looks_right = loosened && !gives_away_too_much(made.puzzle);
    const bool is_fallback = completing && !unique_so_far_;
    if (!looks_right && !is_fallback) return std::nullopt;

    name_new_regions(made.puzzle, givens);
    const Grade ceiling = is_fallback ? Grade::expert : recipe_.grade.value_or(Grade::expert);
    if (!recipe_.loose) made.grade = grade_up_to(made.puzzle, ceiling, budget_.stop);
    if (looks_right && has_grade(made)) return made;
    if (is_fallback) unique_so_far_ = std::move(made);
    return std::nullopt;
  }

  // The NYT gives away about an eighth of its cells. Easier grades need more, and so do some shapes and sizes, so the
  // bar drops each time it is missed.
  bool gives_away_too_much(const Puzzle& puzzle) {
    if (std::ssize(puzzle.dominoes) > kMostDominoesToBePicky || failures_ > kMostFailuresToBePicky) return false;
    const auto given = std::ranges::count_if(puzzle.regions, gives_away);
    if (100 * given <= given_percent_ * 2 * std::ssize(puzzle.dominoes)) return false;
    given_percent_ += given_percent_ / 6;
    return true;
  }

  const Recipe& recipe_;
  const Budget& budget_;
  RandomGenerator random_;
  int given_percent_ = recipe_.grade == Grade::easy ? 24 : recipe_.grade == Grade::medium ? 18 : 14;
  std::size_t failures_ = 0;  // To tighten.
  std::optional<Planted> from_engine_;
  std::optional<Generated> unique_so_far_;  // Though of another grade, or with many cells given away.
};

void check_solution(const Generated& made) {
  if (const std::optional<std::string> fault = Checker(made.puzzle).fault_in(made.solution))
    throw std::logic_error("the generator gave a wrong solution: " + *fault);
}

}  // namespace

Generated generate(const Recipe& recipe, const SearchSettings& settings) {
  const CallBudget budget(settings);
  if (recipe.shape.size() % 2 != 0)
    throw InputError(format("the shape has {} cells, and dominoes cover an even number", recipe.shape.size()));
  const int dominoes = recipe.shape.empty() ? recipe.dominoes : static_cast<int>(recipe.shape.size() / 2);
  const int top = top_for(recipe, {}, dominoes);
  if (!recipe.shape.empty()) {
    const Board board(std::make_shared<Puzzle>(validated(blank_draft(recipe.shape)).puzzle));
    if (const auto violator = find_hall_violator(board))
      throw InputError("the shape cannot be tiled: " + describe(*violator, CellNames(board.puzzle())));
  }
  Generated made = Generator(recipe, budget).make_new(dominoes, top);
  check_solution(made);
  return made;
}

Completion complete_draft(const Draft& draft, const Recipe& recipe, const SearchSettings& settings) {
  SearchSettings bounded = settings;
  if (!bounded.timeout) bounded.timeout = kTimeToComplete;
  const CallBudget budget(bounded);
  if (!recipe.shape.empty()) throw InputError("a draft has its own board, so the recipe cannot have a shape");
  Draft valid = validated(draft);
  const auto is_given = std::not_fn(holds_open_cells);
  if (!std::ranges::is_partitioned(valid.puzzle.regions, is_given))
    throw InputError("a draft's open cells come after its regions");
  const int top = top_for(recipe, valid.puzzle.dominoes, static_cast<int>(cells_in(valid.puzzle).size() / 2));
  const Givens givens(std::move(valid), top, symmetry_for(recipe));
  if (std::optional<HallViolator> violator = find_hall_violator(givens.board()))
    return {.conflict = Conflict{.cause = Conflict::Cause::shape, .cells = violator->cells, .violator = violator}};

  Completion completion = Generator(recipe, budget).complete(givens);
  if (!completion.conflict) check_solution(completion.made);
  return completion;
}

}  // namespace pips
