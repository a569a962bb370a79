#include "tools/lib/generate/tighten.h"

#include <algorithm>
#include <tuple>

#include "tools/lib/analyze/chances.h"
#include "tools/lib/analyze/uniqueness.h"

// A large neighborhood search on the planted solution, whose cost is the count of its tight puzzle. A step draws the
// highest count that it would accept before it counts, so a bad one is given up after a few solutions. Only counts and
// whole sets of solutions are used, never the order in which an engine met them.
namespace pips {
namespace {

constexpr std::uint64_t kFirstLimit =
    256;                            // While there are more solutions than this, an estimate is the better guide.
constexpr int kUphillPercent = 15;  // The chance of accepting a count a third higher, and so on.
constexpr int kFocusPercent = 70;
constexpr std::uint64_t kMostSolutionsToFocus = 24;
constexpr int kMostLifted = 4;
constexpr int kMostLoosening = 3;  // A step that multiplies the estimate by more is seldom worth a count.
constexpr int kNodesToRelay = 24;

// Besides a sum, which outdoes any bound.
constexpr std::array kTightRules{Rule::equals, Rule::unequal};

bool can_have(Rule rule, const std::vector<int>& values) {
  return values.size() > 1 && rule_info(rule).holds(values, 0);
}

}  // namespace

Tightener::Tightener(const Givens& givens, Uniqueness unique, RandomGenerator& random, const Budget& budget)
    : givens_(givens),
      board_(givens.board()),
      unique_(unique),
      random_(random),
      budget_(budget),
      planter_(givens, random) {
  for (const CellId cell : board_.cell_ids())
    if (!givens.is_placed(cell)) movable_.push_back(cell);
}

TightPuzzle Tightener::around(Planted planted) const {
  Puzzle puzzle = givens_.puzzle_around(planted);
  RuleChances chances(puzzle.dominoes);
  for (const RegionId id : givens_.open_rules()) {
    Region& region = puzzle.regions[id];
    const std::vector<int> values = values_on(board_.cells_of(id), planted);
    for (const Rule rule : kTightRules) {
      if (!can_have(rule, values)) continue;
      if (chances.of(rule, 0, values.size()) >= chances.of(region.rule, region.target, values.size())) continue;
      region.rule = rule;
      region.target = 0;
    }
  }
  const double expected = expected_solutions(puzzle, chances);
  return {std::move(planted), std::move(puzzle), expected};
}

// Neighbors can pair up anew, the cells of a region can trade pips, and any two dominoes can trade places.
std::optional<Planted> Tightener::relaid(const Planted& planted, const std::vector<CellId>& focus) {
  if (movable_.empty()) return std::nullopt;
  const auto any_of = [&](const auto& list) { return list[random_.below(list.size())]; };
  Planted next = planted;
  std::vector<CellId> lifted;
  const auto lift = [&](CellId cell) {
    if (givens_.is_placed(cell) || next.values[cell] == Planted::kBare) return;
    for (const CellId half : {cell, planted.partners[cell]}) {
      next.values[half] = Planted::kBare;
      lifted.push_back(half);
    }
  };
  if (!focus.empty() && random_.percent(kFocusPercent)) lift(any_of(focus));
  const std::size_t wanted = 1 + random_.below(kMostLifted) + (givens_.open_dominoes() == 0 ? 1 : 0);
  for (std::size_t tries = 0; tries < 4 * wanted && lifted.size() < 2 * wanted; ++tries) {
    if (lifted.empty() || random_.percent(givens_.open_dominoes() == 0 ? 40 : 10)) {
      lift(any_of(movable_));
      continue;
    }
    const CellId near = any_of(lifted);
    lift(random_.percent(50) ? any_of(board_.links(near)).other : any_of(board_.cells_of(board_.region_of(near))));
  }
  if (!planter_.fill(next, kNodesToRelay) || (next.values == planted.values && next.partners == planted.partners))
    return std::nullopt;
  return next;
}

void Tightener::count(TightPuzzle& tight, std::uint64_t limit) {
  tight.count = count_distinct(prepared(tight.puzzle), unique_, limit, budget_);
  tight.exact = tight.count < limit;
  if (!best_ || !best_->exact || (tight.exact && tight.count < best_->count)) best_ = tight;
}

void Tightener::descend_until_countable(TightPuzzle& tight) {
  std::uint64_t limit = kFirstLimit;
  for (count(tight, limit); !tight.exact; count(tight, limit)) {
    const double before = tight.expected;
    for (std::size_t step = 0; step < 2 * movable_.size(); ++step) {
      throw_if_stopped(budget_);
      std::optional<Planted> planted = relaid(tight.planted);
      if (!planted) continue;
      if (TightPuzzle next = around(std::move(*planted)); next.expected <= tight.expected) tight = std::move(next);
    }
    if (2 * tight.expected >= before && limit < UINT64_MAX / 4) limit *= 4;
  }
}

// Where the other solutions depart from the planted one, if they are few.
std::vector<CellId> Tightener::unsettled_cells(const TightPuzzle& tight) const {
  if (tight.count > kMostSolutionsToFocus || tight.count == 1) return {};
  const Module module = prepared(tight.puzzle);
  const std::size_t limit = 8 * kMostSolutionsToFocus;
  const std::vector<Options> solutions = list_solutions(module, budget_, limit);
  if (solutions.size() == limit) return {};
  std::vector<CellId> cells;
  for (const Options& options : solutions) {
    const Planted other = planted_from(*module.board, options);
    for (const CellId cell : movable_)
      if (other.values[cell] != tight.planted.values[cell] || other.partners[cell] != tight.planted.partners[cell])
        cells.push_back(cell);
  }
  std::ranges::sort(cells);
  return cells;
}

std::optional<TightPuzzle> Tightener::search_from(Planted start, int patience) {
  TightPuzzle current = around(std::move(start));
  descend_until_countable(current);
  std::vector<CellId> focus = unsettled_cells(current);
  std::uint64_t lowest = current.count;
  for (int idle = 0; current.count > 1; ++idle) {
    if (idle == patience) return std::nullopt;
    throw_if_stopped(budget_);
    std::optional<Planted> planted = relaid(current.planted, focus);
    if (!planted) continue;
    TightPuzzle next = around(std::move(*planted));
    if (next.puzzle == current.puzzle) {  // Another of its solutions, with other neighbors.
      current.planted = std::move(next.planted);
      continue;
    }
    if (next.expected > kMostLoosening * current.expected && !random_.percent(5)) continue;
    std::uint64_t accepted = current.count;
    while (random_.percent(kUphillPercent)) accepted += (accepted + 2) / 3;
    count(next, accepted + 1);
    if (!next.exact) continue;
    current = std::move(next);
    focus = unsettled_cells(current);
    if (current.count < lowest) idle = 0;
    lowest = std::min(lowest, current.count);
  }
  return current;
}

// Grades are few and far apart, so within one the guide is the hardest technique, then the cases tried, and then the
// options that the passes leave.
TightPuzzle Tightener::steer(TightPuzzle unique, Grade wanted, int patience) {
  const auto difficulty_of = [&](const Module& module) {
    const std::optional<Grading> grading = grade_puzzle(module.board->puzzle(), budget_.stop);
    if (!grading) throw Stopped();
    return std::tuple(grading->grade(), grading->hardest, grading->cases, module.cover.options().size());
  };
  auto current = difficulty_of(prepared(unique.puzzle));
  for (int idle = 0; std::get<Grade>(current) != wanted && idle < patience; ++idle) {
    throw_if_stopped(budget_);
    std::optional<Planted> planted = relaid(unique.planted);
    if (!planted) continue;
    TightPuzzle next = around(std::move(*planted));
    const Module module = prepared(next.puzzle);
    if (count_distinct(module, unique_, 2, budget_) > 1) continue;
    const auto difficulty = difficulty_of(module);
    const bool rising = std::get<Grade>(current) < wanted;
    if (rising ? difficulty < current : difficulty > current) continue;
    const bool overshoots = rising ? std::get<Grade>(difficulty) > wanted : std::get<Grade>(difficulty) < wanted;
    if (overshoots) continue;
    if (difficulty != current) idle = 0;
    current = difficulty;
    unique = std::move(next);
  }
  return unique;
}

bool Tightener::choose_rules(TightPuzzle& tight, std::span<const RegionId> open) {
  if (open.empty()) {
    count(tight, best_ && best_->exact ? std::max<std::uint64_t>(best_->count, 2) : 2);
    return tight.count == 1;
  }
  if (choose_rules(tight, open.subspan(1))) return true;
  Region& region = tight.puzzle.regions[open.front()];
  const Region sum = region;
  for (const Rule rule : kTightRules) {
    if (!can_have(rule, values_on(board_.cells_of(open.front()), tight.planted))) continue;
    region = {sum.name, rule, 0, sum.cells};
    if (choose_rules(tight, open.subspan(1))) return true;
  }
  region = sum;
  return false;
}

std::optional<TightPuzzle> Tightener::search_among(const std::vector<Planted>& plantings) {
  for (const Planted& planted : plantings) {
    TightPuzzle tight{planted, givens_.puzzle_around(planted)};
    if (choose_rules(tight, givens_.open_rules())) return tight;
  }
  return std::nullopt;
}

}  // namespace pips
