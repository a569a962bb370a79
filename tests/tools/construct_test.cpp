#include <gmock/gmock.h>

#include <map>
#include <set>

#include "frontend/lower.h"
#include "frontend/puzzle_file.h"
#include "ir/checker.h"
#include "ir/support/error.h"
#include "pips/check.h"
#include "pips/puzzle.h"
#include "pips/render.h"
#include "tests/support/distinct_solutions.h"
#include "tests/support/random_instances.h"
#include "tools/lib/analyze/analysis.h"
#include "tools/lib/analyze/needed_rules.h"
#include "tools/lib/analyze/rule_change.h"
#include "tools/lib/analyze/tilings.h"
#include "tools/lib/generate/shape.h"

namespace pips {
namespace {

using testing::every_solution;
using testing::Signature;
using testing::signature_of;

constexpr Budget kNoRoom{.memory = 1};  // Every part is split down to one class.
constexpr Budget kLittleRoom{.memory = 2000};

Board board_for(const Puzzle& puzzle) { return Board(std::make_shared<Puzzle>(puzzle)); }

Puzzle varied_puzzle(std::uint64_t seed, int most_dominoes) {
  return testing::random_puzzle(seed, {.dominoes = 2 + static_cast<int>(seed % (most_dominoes - 1)), .top = 3});
}

TEST(Classes, MatchBruteForceInAnyMemory) {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    const Puzzle puzzle = varied_puzzle(seed, 4);
    const Module module = seed % 2 == 0 ? prepared(puzzle) : lower(puzzle);
    const std::vector<Solution> solutions = every_solution(puzzle);
    for (const Grouping grouping : {Grouping::grids, Grouping::families}) {
      std::map<Signature, Count> expected;
      for (const Solution& solution : solutions) expected[signature_of(puzzle, solution, grouping)] += 1;
      for (const Budget& budget : {Budget{}, kLittleRoom, kNoRoom}) {
        const Classes classes = count_classes(module, grouping, budget, SIZE_MAX);
        std::map<Signature, Count> found;
        for (const auto& [options, places, size] : classes.examples)
          found[signature_of(puzzle, places, grouping)] = size;
        EXPECT_EQ(classes.count, expected.size()) << seed;
        EXPECT_EQ(classes.examples.size(), expected.size()) << seed;
        EXPECT_EQ(found, expected) << seed;
      }
    }
  }
}

TEST(Classes, TheExamplesAreTheLargestAndTheSameInAnyMemory) {
  int uneven = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    const Puzzle puzzle = varied_puzzle(seed, 5);
    const Module module = prepared(puzzle);
    const std::vector<Solution> solutions = every_solution(puzzle);
    for (const Grouping grouping : {Grouping::grids, Grouping::families}) {
      std::map<Signature, Count> sizes;
      for (const Solution& solution : solutions) sizes[signature_of(puzzle, solution, grouping)] += 1;
      if (sizes.size() > 300) continue;  // With no room, each takes searches of its own.
      std::vector<Count> largest;
      largest.reserve(sizes.size());
      for (const auto& [signature, size] : sizes) largest.push_back(size);
      std::ranges::sort(largest, std::greater());
      uneven += largest.size() > 3 && largest.front() != largest.back() ? 1 : 0;
      largest.resize(std::min<std::size_t>(largest.size(), 3));

      std::set<std::vector<Signature>> choices;
      for (const Budget& budget : {Budget{}, kLittleRoom, kNoRoom}) {
        std::vector<Count> shown;
        std::vector<Signature> chosen;
        for (const ClassExample& example : count_classes(module, grouping, budget, 3).examples) {
          shown.push_back(example.solutions);
          chosen.push_back(signature_of(puzzle, example.places, grouping));
          EXPECT_EQ(sizes[chosen.back()], example.solutions) << seed;
        }
        EXPECT_EQ(shown, largest) << seed;
        choices.insert(chosen);
      }
      EXPECT_EQ(choices.size(), 1) << seed;
    }
  }
  EXPECT_GE(uneven, 10);
}

TEST(Classes, AStoppedCountSaysSo) {
  const Module module = lower(testing::random_puzzle(1, {.solvable = true}));
  EXPECT_THROW(count_classes(module, Grouping::grids, {.stop = {.deadline = Clock::now()}}), StoppedSearch);
  EXPECT_THROW(count_classes(Module{}, Grouping::grids), InputError);
}

TEST(Odds, MatchBruteForceInAnyMemory) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Puzzle puzzle = varied_puzzle(seed, 4);
    std::map<std::array<int, 4>, Count> expected;
    for (const Solution& solution : every_solution(puzzle))
      for (const auto& half : signature_of(puzzle, solution, Grouping::grids)) expected[half] += 1;
    for (const Budget& budget : {Budget{}, kNoRoom}) {
      std::map<std::array<int, 4>, Count> found;
      for (const auto& [cell, values] : cell_odds(prepared(puzzle), budget))
        for (const auto& [value, solutions] : values) found[{cell.row, cell.column, value, 0}] = solutions;
      EXPECT_EQ(found, expected) << seed;
    }
  }
}

TEST(Sample, IsUniformInAnyMemory) {
  // The branches differ in size, so a walk that took each equally often would be far off.
  const Puzzle puzzle = read_pips("AA-\n---\n\nA >4\n\n12 33 04").puzzles[0].puzzle;
  const Module module = prepared(puzzle);
  const testing::SolutionSet all = testing::brute_force(*module.board);
  for (const Budget& budget : {Budget{}, kNoRoom}) {
    constexpr int kEach = 200;
    testing::SolutionSet drawn;
    const auto keep = [sink = testing::collect_into(drawn)](auto options, const Solution&) { return sink(options); };
    EXPECT_EQ(sample_solutions(make_instance(puzzle), kEach * all.size(), 5, keep, {.memory = budget.memory}),
              all.size());
    EXPECT_EQ(drawn.size(), kEach * all.size());
    for (const testing::OptionList& solution : all) EXPECT_NEAR(drawn.count(solution), kEach, 60);  // 4 deviations.
  }
}

TEST(Tilings, AreCounted) {
  const auto tilings = [](const char* size) {
    return count_tilings(board_for(blank_puzzle(*parse_rectangle(size))), {});
  };
  EXPECT_EQ(tilings("2x10"), 89);
  EXPECT_EQ(tilings("8x8"), 12'988'816);
}

TEST(HallViolator, ProvesThatThereIsNoTiling) {
  RandomGenerator random(1);
  int untileable = 0;
  for (int round = 0; round < 200; ++round) {
    std::vector<Cell> cells = *parse_rectangle("3x4");
    random.shuffle(cells);
    cells.resize(8 + 2 * random.below(2));
    const Board board = board_for(blank_puzzle(cells));
    const std::optional<HallViolator> violator = find_hall_violator(board);
    ASSERT_EQ(violator.has_value(), testing::brute_force(board).empty());
    if (!violator) continue;
    ++untileable;
    std::set<Cell> neighbors;
    for (const Cell cell : violator->cells)
      for (const Cell other : cells)
        if (are_neighbors(cell, other)) neighbors.insert(other);
    EXPECT_THAT(violator->neighbors, ::testing::ElementsAreArray(neighbors));
    EXPECT_EQ(neighbors.size() + 1, violator->cells.size());
  }
  EXPECT_GT(untileable, 50);
}

std::size_t count_without(Puzzle puzzle, const std::vector<RegionId>& regions) {
  for (const RegionId region : regions) puzzle.regions[region].rule = Rule::empty;
  return every_solution(puzzle).size();
}

std::vector<RegionId> rules_but(const Puzzle& puzzle, const std::vector<RegionId>& left_out) {
  std::vector<RegionId> others;
  for (const RegionId id : IdRange<RegionId>{puzzle.regions.size()})
    if (puzzle.regions[id].rule != Rule::empty && std::ranges::count(left_out, id) == 0) others.push_back(id);
  return others;
}

// With these rules dropped the count stays, and with any one more it rises.
void expect_most_that_can_go(const Puzzle& puzzle, std::vector<RegionId> dropped, std::size_t count) {
  EXPECT_EQ(count_without(puzzle, dropped), count);
  for (const RegionId another : rules_but(puzzle, dropped)) {
    dropped.push_back(another);
    EXPECT_GT(count_without(puzzle, dropped), count);
    dropped.pop_back();
  }
}

bool some_change_makes_unique(const Puzzle& puzzle) {
  for (const RegionId id : IdRange<RegionId>{puzzle.regions.size()}) {
    Puzzle freed = puzzle;
    freed.regions[id].rule = Rule::empty;
    const std::vector<Solution> solutions = every_solution(freed);
    const std::vector<Cell>& cells = puzzle.regions[id].cells;
    std::vector<std::vector<Cell>> sites;
    sites.reserve(cells.size());
    for (const Cell cell : cells) sites.push_back(puzzle.regions[id].rule == Rule::empty ? std::vector{cell} : cells);
    for (const std::vector<Cell>& site : sites) {
      std::map<std::pair<Rule, int>, int> meeting;
      for (const Solution& solution : solutions) {
        std::vector<int> values;
        for (const auto [row, column, value, unused] : signature_of(puzzle, solution, Grouping::grids))
          if (std::ranges::count(site, Cell{row, column}) > 0) values.push_back(value);
        for (const Rule rule : {Rule::sum, Rule::less, Rule::greater, Rule::equals, Rule::unequal})
          for (int target = 0; target <= 3 * std::ssize(site); ++target)
            meeting[{rule, target}] += rule_info(rule).holds(values, target) ? 1 : 0;
      }
      if (std::ranges::any_of(meeting, [](const auto& entry) { return entry.second == 1; })) return true;
    }
  }
  return false;
}

TEST(Checkup, EveryClaimHoldsUnderBruteForce) {
  std::map<std::string, int> seen;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = varied_puzzle(seed, 4);
    const std::size_t count = every_solution(puzzle).size();
    const Checkup checkup = check_puzzle(make_instance(puzzle));
    ASSERT_FALSE(checkup.stopped);
    EXPECT_EQ(checkup.solutions, count);
    ASSERT_EQ(checkup.obstacle.has_value(), count == 0);
    ASSERT_EQ(checkup.ambiguity.has_value(), count > 1);
    EXPECT_EQ(checkup.grading.has_value(), count > 0);

    if (count == 0 && !checkup.obstacle->violator) {
      expect_most_that_can_go(puzzle, rules_but(puzzle, checkup.obstacle->conflict), 0);
      ++seen["conflict"];
    }
    if (count > 0) {
      for (const RegionId rule : rules_but(puzzle, {}))
        EXPECT_EQ(std::ranges::count(checkup.spare->each, rule) > 0, count_without(puzzle, {rule}) == count);
      expect_most_that_can_go(puzzle, checkup.spare->together, count);
      seen["spare"] += checkup.spare->each.empty() ? 0 : 1;
    }
    if (count > 1) {
      const auto& [one, other] = checkup.ambiguity->solutions;
      EXPECT_EQ(Checker(puzzle).fault_in(one), std::nullopt);
      EXPECT_EQ(Checker(puzzle).fault_in(other), std::nullopt);
      EXPECT_NE(one, other);
      std::vector<std::array<int, 4>> halves;
      std::ranges::set_difference(signature_of(puzzle, one, Grouping::grids),
                                  signature_of(puzzle, other, Grouping::grids), std::back_inserter(halves));
      for (const auto& half : halves)
        EXPECT_THAT(checkup.ambiguity->differences, ::testing::Contains(Cell{half[0], half[1]}));
    }
    if (count != 1) {
      EXPECT_EQ(checkup.change.has_value(), some_change_makes_unique(puzzle));
      ++seen[checkup.change ? "change" : "no change"];
    }
    if (checkup.change) {
      EXPECT_EQ(every_solution(changed(puzzle, *checkup.change)), std::vector(1, checkup.change->solution));
    }
  }
  for (const char* kind : {"conflict", "spare", "change", "no change"}) EXPECT_GE(seen[kind], 5) << kind;
}

TEST(Checkup, NamesThePartsThatOutlastItsPatience) {
  const Puzzle puzzle = read_pips("--\n--\n\n12 34").puzzles[0].puzzle;
  const Checkup hasty = check_puzzle(make_instance(puzzle), {}, Clock::duration::zero());
  EXPECT_FALSE(hasty.stopped);
  EXPECT_TRUE(hasty.ambiguity);
  EXPECT_FALSE(hasty.solutions);
  EXPECT_FALSE(hasty.no_change_helps);
  EXPECT_THAT(
      checkup_json(make_instance(puzzle), hasty),
      ::testing::HasSubstr(
          R"("omitted":["count","odds","grading","spare_rules","change","series","tilings","families","grids"])"));

  const Checkup whole =
      check_puzzle(make_instance(puzzle), {.timeout = std::chrono::hours(1)}, Clock::duration::zero());
  EXPECT_TRUE(whole.omitted.empty());
  EXPECT_EQ(whole.solutions, 16);
  EXPECT_EQ(whole.tilings, 2);
  EXPECT_EQ(whole.grids, 16);
}

bool lies_alike_but_for_flips(const Puzzle& puzzle, const Solution& one, const Solution& other) {
  if (signature_of(puzzle, one, Grouping::families) != signature_of(puzzle, other, Grouping::families)) return false;
  const auto outlines = [&](const Solution& solution) {
    std::set<std::pair<std::pair<Cell, Cell>, std::pair<int, int>>> laid;
    for (std::size_t index = 0; index < solution.size(); ++index)
      laid.emplace(std::minmax(solution[index][0], solution[index][1]),
                   std::minmax(puzzle.dominoes[index].first, puzzle.dominoes[index].second));
    return laid;
  };
  return outlines(one) == outlines(other);
}

TEST(Checkup, JudgesByEachUniqueness) {
  int flips = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = varied_puzzle(seed, 4);
    const Uniqueness unique = testing::kEveryUniqueness[seed / 3 % 3];
    const Checkup checkup = check_puzzle(make_instance(puzzle), {}, {}, unique);
    const std::size_t distinct = testing::distinct_solutions(puzzle, unique);
    EXPECT_EQ(checkup.solution.has_value(), distinct == 1);
    ASSERT_EQ(checkup.ambiguity.has_value(), distinct > 1);
    const std::vector<Solution> solutions = every_solution(puzzle);
    const auto is_flip = [&](const Solution& other) { return lies_alike_but_for_flips(puzzle, solutions[0], other); };
    EXPECT_EQ(checkup.only_flips, solutions.size() > 1 && std::ranges::all_of(solutions, is_flip));
    flips += checkup.only_flips ? 1 : 0;
    if (checkup.change) {
      EXPECT_EQ(testing::distinct_solutions(changed(puzzle, *checkup.change), unique), 1);
    }
    if (!checkup.ambiguity || (unique != Uniqueness::grids && checkup.families == 1)) continue;
    const Grouping grouping = unique == Uniqueness::grids ? Grouping::grids : Grouping::families;
    const auto& [one, other] = checkup.ambiguity->solutions;
    EXPECT_NE(signature_of(puzzle, one, grouping), signature_of(puzzle, other, grouping));
  }
  EXPECT_GE(flips, 5);
}

// The first 256 solutions that an engine meets may all be of one family.
TEST(Checkup, FindsASecondFamilyPastManyOfTheFirst) {
  const std::string others = "\n.\nAAAAAAAAAA\n\nA >0\nB >9\n\n01 02 03 12 13 66 ";
  const Puzzle one_family = read_pips("BB" + others.substr(0, others.size() - 1)).puzzles[0].puzzle;
  const Checkup sound = check_puzzle(make_instance(one_family), {}, {}, Uniqueness::families);
  EXPECT_EQ(sound.solutions, 120 * 32);
  EXPECT_TRUE(sound.solution);
  EXPECT_FALSE(sound.only_flips);

  Puzzle two_families = one_family;
  two_families.dominoes[0] = {5, 5};
  const auto [one, other] = check_puzzle(make_instance(two_families)).ambiguity.value().solutions;
  EXPECT_NE(signature_of(two_families, one, Grouping::families), signature_of(two_families, other, Grouping::families));
}

// The fewest that any one change leaves, short of none.
std::size_t fewest_after_a_change(const Puzzle& puzzle, Uniqueness unique) {
  std::size_t fewest = SIZE_MAX;
  const auto consider = [&](const Puzzle& other) {
    if (const std::size_t count = testing::distinct_solutions(other, unique); count > 0)
      fewest = std::min(fewest, count);
  };
  for (const auto& [from, site] : sites_for_rules(puzzle))
    for (const auto& [rule, target] : candidate_rules(puzzle, site.cells.size()))
      consider(changed(puzzle, {from, {"Z", rule, target, site.cells}, {}, false}));
  for (std::size_t index = 0; index < puzzle.dominoes.size(); ++index) {
    for (int code = 0; code < 49; ++code) {
      Puzzle other = puzzle;
      const Domino domino = other.dominoes[index] = {code / 7, code % 7};
      const auto is_held = [&](Domino held) { return held == domino || held == Domino{domino.second, domino.first}; };
      if (domino.first >= domino.second && std::ranges::none_of(puzzle.dominoes, is_held)) consider(other);
    }
  }
  return fewest;
}

TEST(Suggestions, LeaveWhatTheySayAndTheBestComesFirst) {
  int long_series = 0;
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = testing::random_puzzle(seed, {.dominoes = 3, .top = 4});
    const Uniqueness unique = testing::kEveryUniqueness[seed % 3];
    const std::size_t count = testing::distinct_solutions(puzzle, unique);
    const Suggestions suggestions = suggest_changes(make_instance(puzzle), unique);
    for (const std::vector<Change>& changes : {suggestions.ranked, suggestions.series})
      for (const Change& change : changes)
        EXPECT_EQ(change.count, testing::distinct_solutions(*make_instance(change.puzzle).puzzle, unique));
    EXPECT_TRUE(std::ranges::is_sorted(suggestions.ranked, {}, &Change::count));
    const std::size_t fewest = fewest_after_a_change(puzzle, unique);
    ASSERT_EQ(suggestions.ranked.empty(), fewest >= (count == 0 ? SIZE_MAX : count));
    EXPECT_TRUE(suggestions.ranked.empty() || suggestions.ranked.front().count == fewest);
    EXPECT_TRUE(suggestions.series.empty() || suggestions.series.back().count == 1);
    long_series += suggestions.series.size() > 1 ? 1 : 0;
  }
  EXPECT_GE(long_series, 3);
}

// Freed of its rule, the region has too many solutions to list, so each rule is tried by a search of its own.
TEST(Checkup, FindsAChangeAmongManySolutions) {
  const Puzzle puzzle = read_pips("A-A-A-A-A-A-A-\n\nA >0\n\n01 01 01 01 01 01 01").puzzles[0].puzzle;
  const std::optional<RuleChange> change = find_rule_change(puzzle);
  ASSERT_EQ(change.has_value(), some_change_makes_unique(puzzle));
  ASSERT_TRUE(change);
  EXPECT_EQ(every_solution(changed(puzzle, *change)).size(), 1);
}

}  // namespace
}  // namespace pips
