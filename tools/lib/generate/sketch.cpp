#include "tools/lib/generate/sketch.h"

#include <algorithm>
#include <numeric>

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

const RuleMix& draw_rule(bool extra_rules, RandomGenerator& random) {
  std::array<int, kRuleMix.size()> weights{};
  for (std::size_t index = 0; index < weights.size(); ++index)
    if (const RuleMix& mix = kRuleMix[index]; extra_rules || !mix.extra)
      weights[index] = std::accumulate(mix.weights.begin(), mix.weights.end(), 0);
  return kRuleMix[random.weighted(weights)];
}

// Gives each pair of cells the domino, of those left in the set, that suits the sketched rules best.
class Dealer {
 public:
  Dealer(Planted& planted, const std::vector<Sketch>& sketches, const Givens& givens, RandomGenerator& random)
      : planted_(planted), sketches_(sketches), sketch_of_(planted.partners.size()), dealt_(sketches.size()) {
    for (std::size_t sketch = 0; sketch < sketches.size(); ++sketch)
      for (const CellId cell : sketches[sketch].cells) sketch_of_[cell] = sketch;
    take_up(givens, random);
  }

  void deal() {
    // Regions that are choosy about values go first, while the set is full.
    for (const bool choosy : {true, false})
      for (const Sketch& sketch : sketches_)
        for (const CellId cell : sketch.cells)
          if (planted_.values[cell] == Planted::kBare && is_choosy(sketch.rule) == choosy)
            deal_to(cell, planted_.values);
  }

 private:
  // A domino from the draft's tray has to be dealt again, so if there is any, just those taken up are.
  void take_up(const Givens& givens, RandomGenerator& random) {
    std::vector<int>& values = planted_.values;
    std::vector<bool> stays(givens.index_count());
    bool any_from_tray = false;
    for (const CellId cell : givens.board().cell_ids()) {
      if (values[cell] == Planted::kBare) continue;
      const CellId partner = planted_.partners[cell];
      const Domino domino{values[cell], values[partner]};
      if (!givens.is_open(cell) || !givens.is_open(partner) || givens.is_placed(cell)) {
        stays[givens.index_of(domino)] = true;
        if (givens.is_open(cell)) dealt_[sketch_of_[cell]].push_back(values[cell]);
        continue;
      }
      any_from_tray |= givens.copies(domino) > 0;
      left_.push_back(domino);
      if (domino.first != domino.second) left_.push_back({domino.second, domino.first});
      values[cell] = values[partner] = Planted::kBare;
    }
    if (!any_from_tray) {
      left_.clear();
      for (int first = 0; first <= givens.top(); ++first)
        for (int second = 0; second <= givens.top(); ++second)
          if (!stays[givens.index_of({first, second})]) left_.push_back({first, second});
    }
    random.shuffle(left_);
  }

  static bool is_choosy(Rule rule) { return rule != Rule::empty && !rule_info(rule).has_target; }

  void deal_to(CellId cell, std::vector<int>& values) {
    const CellId partner = planted_.partners[cell];
    const std::size_t one = sketch_of_[cell];
    const std::size_t other = sketch_of_[partner];
    const auto misfits = [&](Domino domino) {
      return misfit(one, domino.first) + misfit(other, domino.second) +
             (one == other && domino.first != domino.second ? 3 : 0);
    };
    const Domino best = std::ranges::min(left_, {}, misfits);
    left_.erase(std::ranges::find(left_, best));
    if (best.first != best.second) left_.erase(std::ranges::find(left_, Domino{best.second, best.first}));
    dealt_[one].push_back(values[cell] = best.first);
    dealt_[other].push_back(values[partner] = best.second);
  }

  int misfit(std::size_t sketch, int value) {
    const Rule rule = sketches_[sketch].rule;
    if (!is_choosy(rule)) return 0;
    dealt_[sketch].push_back(value);
    const bool holds = rule_info(rule).holds(dealt_[sketch], 0);
    dealt_[sketch].pop_back();
    return holds ? 0 : 1;
  }

  Planted& planted_;
  const std::vector<Sketch>& sketches_;
  std::vector<std::size_t> sketch_of_;
  std::vector<std::vector<int>> dealt_;  // For each sketch.
  std::vector<Domino> left_;             // Both ways round.
};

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
    const RuleMix& mix = draw_rule(extra_rules, random);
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
  std::array<int, kRuleMix.size()> weights{};
  for (std::size_t index = 0; index < weights.size(); ++index)
    if (const RuleMix& mix = kRuleMix[index]; mix.rule != Rule::empty && (extra_rules || !mix.extra))
      weights[index] = mix.weights[std::min(cells.size(), mix.weights.size()) - 1];
  return {kRuleMix[random.weighted(weights)].rule, {cells.begin(), cells.end()}};
}

void deal_to_sketches(Planted& planted, const std::vector<Sketch>& sketches, const Givens& givens,
                      RandomGenerator& random) {
  Dealer(planted, sketches, givens, random).deal();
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
