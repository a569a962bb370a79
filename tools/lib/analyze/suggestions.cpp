
#include <algorithm>
#include <numeric>

#include "ir/validate.h"
#include "tools/lib/analyze/chances.h"
#include "tools/lib/analyze/rule_change.h"
#include "tools/lib/analyze/uniqueness.h"

namespace pips {
namespace {

constexpr std::size_t kRanked = 5;
constexpr std::size_t kStarts = 2;      // Of the ranked changes, those that a series is tried from.
constexpr std::size_t kMostSteps = 15;  // In a series.
constexpr std::uint64_t kFirstBound = 32;
constexpr std::uint64_t kThoroughBound = 16 * kFirstBound;
constexpr std::uint64_t kDearBound = 1'000'000;
constexpr std::size_t kShortlist = 32;  // Those that a first-moment estimate favors.

bool is_same_part(const Change& one, const Change& other) {
  return one.domino == other.domino && (one.domino || one.region.cells.front() == other.region.cells.front());
}

auto find_kind(const std::vector<Domino>& tray, Domino domino) {
  return std::ranges::find_if(tray, [&](Domino held) {
    return held == domino || held == Domino{domino.second, domino.first};
  });
}

// Of a double-six set, or of a larger one if the tray draws on that.
std::vector<Domino> dominoes_lacked_by(const std::vector<Domino>& tray) {
  int top = 6;
  for (const auto [first, second] : tray) top = std::max({top, first, second});
  std::vector<Domino> lacked;
  for (int high = 0; high <= top; ++high)
    for (int low = 0; low <= high; ++low)
      if (find_kind(tray, {high, low}) == tray.end()) lacked.push_back({high, low});
  return lacked;
}

// Branch and bound: each change is counted only as far as the worst of those that are kept.
class Ranking {
 public:
  // It leaves alone the parts that were changed `earlier`.
  Ranking(const Puzzle& puzzle, std::span<const Change> earlier, std::vector<Change>& best, std::size_t most,
          Uniqueness unique, const Budget& budget)
      : puzzle_(puzzle), earlier_(earlier), best_(best), most_(most), unique_(unique), budget_(budget) {}

  // Of those that leave less than `ceiling`. The bound starts low and grows, so that no count is much longer than the
  // best one's. Past `thorough` only a shortlist goes on. Returns whether it came to that.
  bool fill(std::uint64_t ceiling, std::uint64_t thorough) {
    list_rule_changes();
    list_domino_changes();
    bool shortlisted = false;
    for (std::uint64_t bound = kFirstBound; !pending_.empty(); bound = bound < ceiling / 16 ? 16 * bound : ceiling) {
      const std::size_t shortlist = bound > kDearBound ? kShortlist / 4 : kShortlist;
      if (bound > thorough && pending_.size() > shortlist) {
        std::ranges::stable_sort(pending_, {}, &Candidate::expected);
        pending_.resize(shortlist);
        shortlisted = true;
      }
      std::erase_if(pending_, [&](const Candidate& candidate) { return settle(candidate, std::min(bound, ceiling)); });
      if (bound >= ceiling || best_.size() == most_ || (!best_.empty() && bound > thorough)) break;
    }
    return shortlisted;
  }

 private:
  struct Candidate {
    Change change;
    Domino becomes{};
    double expected = 0;
  };

  Puzzle puzzle_after(const Candidate& candidate) const {
    const Change& change = candidate.change;
    if (!change.domino) return changed(puzzle_, {*change.from, change.region, {}, false});
    Puzzle puzzle = puzzle_;
    puzzle.dominoes[*change.domino] = candidate.becomes;
    return puzzle;
  }

  void add(Candidate candidate) {
    const auto repeats = [&](const Change& made) { return is_same_part(made, candidate.change); };
    if (std::ranges::any_of(earlier_, repeats)) return;
    poll_stop();
    const Puzzle puzzle = puzzle_after(candidate);
    RuleChances chances(puzzle.dominoes);
    candidate.expected = expected_solutions(puzzle, chances);
    pending_.push_back(std::move(candidate));
  }

  void list_rule_changes() {
    for (const auto& [from, site] : sites_for_rules(puzzle_))
      for (const auto& [rule, target] : candidate_rules(puzzle_, site.cells.size()))
        if (rule != site.rule || target != site.target) add({{from, {site.name, rule, target, site.cells}}});
  }

  void list_domino_changes() {
    for (const Domino lacked : dominoes_lacked_by(puzzle_.dominoes))
      for (std::size_t index = 0; index < puzzle_.dominoes.size(); ++index) add({{.domino = index}, lacked});
  }

  // Returns whether a higher bound would make no difference to it.
  bool settle(const Candidate& candidate, std::uint64_t bound) {
    const auto rival = [&] {
      return std::ranges::find_if(best_, [&](const Change& kept) { return is_same_part(kept, candidate.change); });
    };
    std::uint64_t limit = bound;
    if (best_.size() == most_) limit = std::min(limit, *best_.back().count.to_uint64());
    if (rival() != best_.end()) limit = std::min(limit, *rival()->count.to_uint64());
    if (limit == 1) return true;

    Change change = candidate.change;
    change.puzzle = puzzle_after(candidate);
    change.count = count_distinct(prepared(change.puzzle), unique_, limit, budget_);
    if (change.count == limit) return limit < bound;
    if (change.count == 0) return true;

    name_regions(change.puzzle);
    for (const Region& region : change.puzzle.regions)
      if (region.cells == change.region.cells) change.region.name = region.name;
    if (rival() != best_.end()) best_.erase(rival());
    const auto place = std::ranges::upper_bound(best_, change.count, {}, &Change::count);
    best_.insert(place, std::move(change));
    if (best_.size() > most_) best_.pop_back();
    return true;
  }

  const Puzzle& puzzle_;
  std::span<const Change> earlier_;
  std::vector<Change>& best_;
  std::size_t most_;
  Uniqueness unique_;
  const Budget& budget_;
  std::vector<Candidate> pending_;
};

// Another domino in one place of a solution, and then a new total for each region whose rule that breaks. The counts
// are yet to be taken.
std::vector<Change> swap_and_mend(const Board& board, const Options& solution, OptionId option, Domino becomes) {
  const Placement placement = board.placement(option);
  Puzzle puzzle = board.puzzle();
  const auto index = static_cast<std::size_t>(find_kind(puzzle.dominoes, {placement.values[0], placement.values[1]}) -
                                              puzzle.dominoes.begin());
  puzzle.dominoes[index] = becomes;
  std::vector<Change> steps{{.domino = index, .puzzle = puzzle}};
  std::vector<int> grid = grid_of(board, solution);
  grid[placement.cells[0]] = becomes.first;
  grid[placement.cells[1]] = becomes.second;
  for (const CellId half : placement.cells) {
    const RegionId id = board.region_of(half);
    Region& region = puzzle.regions[id];
    std::vector<int> values;
    for (const CellId cell : board.cells_of(id)) values.push_back(grid[cell]);
    if (region.info().holds(values, region.target)) continue;
    region.rule = Rule::sum;
    region.target = std::accumulate(values.begin(), values.end(), 0);
    steps.push_back({id, region, std::nullopt, puzzle});
  }
  return steps;
}

// For when no one change helps, as with a domino that can be flipped in a region with an odd total. It tries the
// dominoes in which two solutions differ.
std::vector<Change> best_compound_change(const Puzzle& puzzle, std::uint64_t count, Uniqueness unique,
                                         const Budget& budget) {
  constexpr std::size_t kListed = 64;
  const Module module = prepared(puzzle);
  const Options one = std::ranges::min(list_solutions(module, budget, kListed));
  const Options other = find_different(module, one, unique, budget).value();
  std::vector<Change> best;
  Options unshared;
  std::ranges::set_symmetric_difference(one, other, std::back_inserter(unshared));
  for (const OptionId option : unshared) {
    const Options& solution = std::ranges::binary_search(one, option) ? one : other;
    for (const Domino lacked : dominoes_lacked_by(puzzle.dominoes)) {
      for (const Domino becomes : {lacked, Domino{lacked.second, lacked.first}}) {
        std::vector<Change> steps = swap_and_mend(*module.board, solution, option, becomes);
        const std::uint64_t limit = count + (steps.size() < best.size() ? 1 : 0);
        if (limit == 1) continue;
        const std::uint64_t left = count_distinct(prepared(steps.back().puzzle), unique, limit, budget);
        if (left == limit) continue;
        count = left;
        best = std::move(steps);
      }
    }
  }
  for (Change& step : best) step.count = count_distinct(prepared(step.puzzle), unique, UINT64_MAX, budget);
  return best;
}

// Greedy: each step is the change that leaves fewest.
std::vector<Change> find_series(const Puzzle& puzzle, std::uint64_t count, std::vector<Change> series,
                                Uniqueness unique, const Budget& budget) {
  while (series.size() <= kMostSteps) {
    if (!series.empty()) count = *series.back().count.to_uint64();
    if (count == 1) return series;
    const Puzzle& current = series.empty() ? puzzle : series.back().puzzle;
    std::vector<Change> next;
    if (!series.empty()) Ranking(current, series, next, 1, unique, budget).fill(count, kFirstBound);
    if (next.empty() && count > 0) next = best_compound_change(current, count, unique, budget);
    if (next.empty()) break;
    std::ranges::move(next, std::back_inserter(series));
  }
  return {};
}

}  // namespace

Suggestions suggest_changes(const Puzzle& puzzle, Uniqueness unique, const Budget& budget) {
  constexpr std::uint64_t kMostCounted = 1 << 20;  // The whole count of a very loose puzzle is not needed.
  Suggestions suggestions;
  try {
    const std::uint64_t count = count_distinct(prepared(puzzle), unique, kMostCounted, budget);
    if (count == 1) return suggestions;
    const std::uint64_t ceiling = count == 0 || count == kMostCounted ? UINT64_MAX : count;
    std::vector<Change>& ranked = suggestions.ranked;
    suggestions.shortlisted = Ranking(puzzle, {}, ranked, kRanked, unique, budget).fill(ceiling, kThoroughBound);
    for (std::size_t start = 0; start < std::min(ranked.size(), kStarts) && suggestions.series.empty(); ++start)
      suggestions.series = find_series(puzzle, count, {ranked[start]}, unique, budget);
    if (suggestions.series.empty() && count < kMostCounted)
      suggestions.series = find_series(puzzle, count, {}, unique, budget);
  } catch (const Stopped&) {
    suggestions.stopped = true;
  }
  return suggestions;
}

Suggestions suggest_changes(const Instance& instance, Uniqueness unique, const SearchSettings& settings) {
  return suggest_changes(instance.need_puzzle(), unique, CallBudget(settings));
}

}  // namespace pips
