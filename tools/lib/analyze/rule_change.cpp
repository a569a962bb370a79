#include "tools/lib/analyze/rule_change.h"

#include <algorithm>
#include <numeric>

#include "ir/checker.h"
#include "ir/support/text.h"
#include "tools/lib/analyze/uniqueness.h"

namespace pips {
namespace {

// Finds the rules for one set of cells that leave one solution. Solutions met on the way are kept as witnesses: a
// rule that two of them meet needs no search, and nor does any rule if they are all that there are.
class RuleTrials {
 public:
  RuleTrials(const Puzzle& puzzle, RegionId from, const Region& site, Uniqueness unique, const Budget& budget)
      : puzzle_(puzzle),
        unique_(unique),
        budget_(budget),
        change_{from, {site.name, Rule::empty, 0, site.cells}, {}, false} {
    constexpr std::size_t kFirstWitnesses = 64;
    has_all_ = solutions_up_to(kFirstWitnesses) < kFirstWitnesses;
  }

  std::optional<RuleChange> attempt(Rule rule, std::int64_t target) {
    const auto meets = [&](const Witness& witness) { return rule_info(rule).holds(witness.values, target); };
    const auto met = std::ranges::count_if(witnesses_, meets);
    if (met > 1 && unique_ == Uniqueness::solutions) return std::nullopt;
    change_.region.rule = rule;
    change_.region.target = target;
    const std::size_t found = has_all_ || met > 1 ? met : solutions_up_to(2);
    if (found == 0) return std::nullopt;
    if (found > 1 && (unique_ == Uniqueness::solutions || !is_unique(changed(puzzle_, change_), unique_, budget_)))
      return std::nullopt;
    change_.solution = std::ranges::find_if(witnesses_, meets)->solution;
    change_.keeps_a_solution = !Checker(puzzle_).fault_in(change_.solution);
    return change_;
  }

 private:
  struct Witness {
    Options options;
    Solution solution;
    std::vector<int> values;  // On the cells.
  };

  // With the rule that is on trial.
  std::size_t solutions_up_to(std::size_t limit) {
    const Module module = prepared(changed(puzzle_, change_));
    const std::vector<Options> found = list_solutions(module, budget_, limit);
    for (const Options& options : found) {
      if (std::ranges::count(witnesses_, options, &Witness::options) > 0) continue;
      const std::vector<int> grid = grid_of(*module.board, options);
      const auto value_on = [&](Cell cell) { return grid[*module.board->find_cell(cell)]; };
      witnesses_.push_back({options, module.board->solution_of(options), list_of<int>(change_.region.cells, value_on)});
    }
    return found.size();
  }

  const Puzzle& puzzle_;
  Uniqueness unique_;
  const Budget& budget_;
  RuleChange change_;
  std::vector<Witness> witnesses_;
  bool has_all_ = false;
};

}  // namespace

std::vector<std::pair<Rule, int>> candidate_rules(const Puzzle& puzzle, std::size_t cells) {
  std::vector<int> halves;
  for (const Domino domino : puzzle.dominoes) halves.insert(halves.end(), {domino.first, domino.second});
  std::ranges::sort(halves);
  const int least = std::accumulate(halves.begin(), halves.begin() + cells, 0);
  const int most = std::accumulate(halves.end() - cells, halves.end(), 0);
  std::vector<std::pair<Rule, int>> rules;
  for (int total = least; total <= most; ++total) rules.emplace_back(Rule::sum, total);
  if (cells > 1) rules.insert(rules.end(), {{Rule::equals, 0}, {Rule::unequal, 0}});
  // A bound that leaves one solution leaves one total, so a sum does the same.
  return rules;
}

std::vector<std::pair<RegionId, Region>> sites_for_rules(const Puzzle& puzzle) {
  std::vector<std::pair<RegionId, Region>> sites;
  for (const RegionId id : IdRange<RegionId>{puzzle.regions.size()}) {
    const Region& region = puzzle.regions[id];
    if (!region.is_free()) {
      sites.emplace_back(id, region);
      continue;
    }
    for (const Cell cell : region.cells) sites.emplace_back(id, Region{.cells = {cell}});
  }
  return sites;
}

Puzzle changed(Puzzle puzzle, const RuleChange& change) {
  Region& old = puzzle.regions[change.from];
  if (old.cells.size() == change.region.cells.size()) {
    old = change.region;
  } else {
    std::erase(old.cells, change.region.cells.front());
    puzzle.regions.push_back(change.region);
  }
  return puzzle;
}

std::optional<RuleChange> find_rule_change(const Puzzle& puzzle, const Budget& budget, Uniqueness unique) {
  const bool solvable = first_solution(prepared(puzzle), budget).has_value();
  std::optional<RuleChange> fallback;
  for (const auto& [from, site] : sites_for_rules(puzzle)) {
    RuleTrials trials(puzzle, from, site, unique, budget);
    for (const auto& [rule, target] : candidate_rules(puzzle, site.cells.size())) {
      std::optional<RuleChange> change = trials.attempt(rule, target);
      if (change && (change->keeps_a_solution || !solvable)) return change;
      if (!fallback) fallback = std::move(change);
    }
  }
  return fallback;
}

}  // namespace pips
