#include "tools/lib/generate/sketch.h"

#include <algorithm>
#include <numeric>

#include "ir/support/bits.h"
#include "ir/support/text.h"

namespace pips {
namespace {

struct RuleMix {
  Rule rule;
  std::array<int, 6> weights;  // How often it is sketched with 1, 2, ... cells.
  bool extra = false;
};

// Set so that finished puzzles have the NYT's mix. Sums of one cell need no weight: they are what is left where a
// sketch would let in a second solution. `less` stands for `greater` too.
constexpr std::array kRuleMix{
    RuleMix{Rule::empty, {230}},
    RuleMix{Rule::sum, {0, 330, 80, 35, 12, 4}},
    RuleMix{Rule::less, {165, 36, 10, 3}},
    RuleMix{Rule::equals, {0, 70, 80, 65, 50, 20}},
    RuleMix{Rule::unequal, {0, 14, 20, 20, 16, 12}},
    RuleMix{Rule::product, {0, 50, 30}, true},
    RuleMix{Rule::sequential, {0, 15, 35, 20}, true},
    RuleMix{Rule::odd, {15, 20, 15}, true},
    RuleMix{Rule::even, {15, 20, 15}, true},
};

// How often the target of `less` or `greater` lies 1, 2, ... from the total.
constexpr std::array kSlackWeights{60, 28, 9, 3};

constexpr std::size_t kMostFactors = 4;  // Of a product.

// As likely as its `weight_of`.
const RuleMix& draw_rule(bool extra_rules, RandomGenerator& random, const auto& weight_of) {
  const auto weight = [&](const RuleMix& mix) { return extra_rules || !mix.extra ? weight_of(mix) : 0; };
  return kRuleMix[random.weighted(list_of<int>(kRuleMix, weight))];
}

int total_weight(const RuleMix& mix) { return std::accumulate(mix.weights.begin(), mix.weights.end(), 0); }

bool is_choosy(Rule rule) { return rule != Rule::empty && !rule_info(rule).has_target; }

// Bares the cells that are to be dealt to, and returns the dominoes to deal from, both ways round. A domino from the
// draft's tray has to be dealt again, so if there is any, just those taken up are.
std::vector<Domino> take_up(Planted& planted, const Givens& givens) {
  std::vector<int>& values = planted.values;
  std::vector<Domino> left;
  std::vector<bool> stays(givens.index_count());
  bool any_from_tray = false;
  for (const CellId cell : givens.board().cell_ids()) {
    if (values[cell] == Planted::kBare) continue;
    const CellId partner = planted.partners[cell];
    const Domino domino{values[cell], values[partner]};
    if (!givens.is_open(cell) || !givens.is_open(partner) || givens.is_placed(cell)) {
      stays[givens.index_of(domino)] = true;
      continue;
    }
    any_from_tray |= givens.copies(domino) > 0;
    left.push_back(domino);
    if (domino.first != domino.second) left.push_back({domino.second, domino.first});
    values[cell] = values[partner] = Planted::kBare;
  }
  if (any_from_tray) return left;
  left.clear();
  for (int first = 0; first <= givens.top(); ++first)
    for (int second = 0; second <= givens.top(); ++second)
      if (!stays[givens.index_of({first, second})]) left.push_back({first, second});
  return left;
}

// Those of `among` that would break the sketch's rule, beside the values that its cells have so far.
ValueSet misfits_in(const Sketch& sketch, const std::vector<int>& values, ValueSet among) {
  if (!is_choosy(sketch.rule)) return 0;
  std::vector<int> shown{0};
  for (const CellId cell : sketch.cells)
    if (values[cell] != Planted::kBare) shown.push_back(values[cell]);
  return bits_where(among, [&](int value) {
    shown[0] = value;
    return !rule_info(sketch.rule).holds(shown, 0);
  });
}

}  // namespace

// A domino that lies wholly in one region can be turned round unless it is a double, and doubles are few. So a
// region holds at most one, and seldom even that.
std::vector<Sketch> sketch_regions(const Givens& givens, const std::vector<CellId>& partners, bool extra_rules,
                                   RandomGenerator& random) {
  const Board& board = givens.board();
  std::vector<CellId> starts = list_of<CellId>(board.cell_ids());
  random.shuffle(starts);

  std::vector<Sketch> sketches;
  std::vector<bool> taken(starts.size());
  for (const CellId cell : board.cell_ids()) taken[cell] = !givens.is_open(cell);
  for (const CellId start : starts) {
    if (taken[start]) continue;
    const RuleMix& mix = draw_rule(extra_rules, random, total_weight);
    const int size = 1 + random.weighted(mix.weights);
    bool may_hold_domino = mix.rule == Rule::equals || (mix.rule == Rule::sum && random.percent(25));
    std::vector<CellId> cells{start};
    taken[start] = true;
    const auto completes_domino = [&](CellId cell) { return std::ranges::count(cells, partners[cell]) > 0; };
    while (std::ssize(cells) < size) {
      std::vector<CellId> around;
      for (const CellId cell : cells)
        for (const Link& link : board.links(cell))
          if (!taken[link.other] && (may_hold_domino || !completes_domino(link.other))) around.push_back(link.other);
      if (around.empty()) break;
      const CellId next = around[random.below(around.size())];
      if (completes_domino(next)) may_hold_domino = false;
      cells.push_back(next);
      taken[next] = true;
    }
    sketches.push_back({mix.rule, std::move(cells)});
  }
  return sketches;
}

Sketch sketch_rule(std::span<const CellId> cells, bool extra_rules, RandomGenerator& random) {
  const auto weight_at_size = [&](const RuleMix& mix) {
    return mix.rule == Rule::empty ? 0 : mix.weights[std::min(cells.size(), mix.weights.size()) - 1];
  };
  return {draw_rule(extra_rules, random, weight_at_size).rule, {cells.begin(), cells.end()}};
}

void deal_to_sketches(Planted& planted, const std::vector<Sketch>& sketches, const Givens& givens,
                      RandomGenerator& random) {
  std::vector<int>& values = planted.values;
  std::vector<const Sketch*> sketch_of(values.size());
  for (const Sketch& sketch : sketches)
    for (const CellId cell : sketch.cells) sketch_of[cell] = &sketch;
  std::vector<Domino> left = take_up(planted, givens);
  random.shuffle(left);
  const auto deal_to = [&](CellId cell, CellId partner) {
    const ValueSet here = misfits_in(*sketch_of[cell], values, low_bits(givens.largest_value() + 1));
    const ValueSet there = misfits_in(*sketch_of[partner], values, low_bits(givens.largest_value() + 1));
    const Domino best = std::ranges::min(left, {}, [&](Domino domino) {
      return (here >> domino.first & 1) + (there >> domino.second & 1) +
             (sketch_of[cell] == sketch_of[partner] && domino.first != domino.second ? 3 : 0);
    });
    left.erase(std::ranges::find(left, best));
    if (best.first != best.second) left.erase(std::ranges::find(left, Domino{best.second, best.first}));
    values[cell] = best.first;
    values[partner] = best.second;
  };
  // Regions that are choosy about values go first, while the set is full.
  for (const bool choosy : {true, false})
    for (const Sketch& sketch : sketches)
      for (const CellId cell : sketch.cells)
        if (values[cell] == Planted::kBare && is_choosy(sketch.rule) == choosy) deal_to(cell, planted.partners[cell]);
}

Region fit_region(const Sketch& sketch, const Board& board, const std::vector<int>& values, int top,
                  RandomGenerator& random) {
  const auto shown = list_of<int>(sketch.cells, [&](CellId cell) { return values[cell]; });
  std::vector<Cell> cells = board.cells(sketch.cells);
  std::ranges::sort(cells);
  const auto region = [&](Rule rule, std::int64_t target) { return Region{"", rule, target, cells}; };
  const RuleInfo& info = rule_info(sketch.rule);
  const int total = std::accumulate(shown.begin(), shown.end(), 0);
  const int most = top * static_cast<int>(shown.size());

  if (sketch.rule == Rule::less) {
    const int slack = 1 + random.weighted(kSlackWeights);
    return random.below(most) >= total ? region(Rule::less, std::min(total + slack, most))
                                       : region(Rule::greater, std::max(total - slack, 0));
  }
  if (sketch.rule == Rule::product && shown.size() > 1 && shown.size() <= kMostFactors)
    return region(Rule::product, std::accumulate(shown.begin(), shown.end(), 1, std::multiplies()));
  const bool says_nothing = shown.size() == 1 && info.holds(std::array{0}, 0) && info.holds(std::array{1}, 0);
  if (sketch.rule == Rule::empty || (!info.has_target && !says_nothing && info.holds(shown, 0)))
    return region(sketch.rule, 0);
  return region(Rule::sum, total);
}

}  // namespace pips
