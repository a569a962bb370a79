#include <gmock/gmock.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "ir/support/random_generator.h"
#include "ir/validate.h"
#include "pips/files.h"
#include "pips/render.h"
#include "tests/support/distinct_solutions.h"
#include "tests/support/random_instances.h"
#include "tests/support/run_pips.h"
#include "tools/lib/analyze/tilings.h"

namespace pips {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Draft typed_draft(std::string_view text) { return parse_draft(text, PuzzleFormat::pips); }

std::string conflict_in(std::string_view text, const Recipe& recipe = {}) {
  const Draft draft = typed_draft(text);
  const Completion completion = complete_draft(draft, recipe);
  return completion.conflict ? describe(*completion.conflict, draft) : "none";
}

// By a backend that reads the board itself, so neither the lowering nor a pass has a say.
Count count_by_backtracking(const Puzzle& puzzle) {
  return search(make_instance(puzzle), {Task::count, 100}, {.backend = "backtrack", .passes = "none"}).count;
}

void expect_all_kept(const Draft& draft, const Generated& made) {
  EXPECT_EQ(find_fault(made.puzzle, made.solution), std::nullopt);
  EXPECT_THAT(cells_in(made.puzzle), ::testing::UnorderedElementsAreArray(cells_in(draft.puzzle)));
  std::set<std::pair<int, int>> kinds;
  for (std::size_t index = 0; index < made.puzzle.dominoes.size(); ++index) {
    const Domino domino = made.puzzle.dominoes[index];
    const bool is_new = kinds.insert(std::minmax(domino.first, domino.second)).second;
    EXPECT_TRUE(index < draft.puzzle.dominoes.size() ? domino == draft.puzzle.dominoes[index] : is_new);
    EXPECT_TRUE(index >= draft.placed.size() || !draft.placed[index] || made.solution[index] == draft.placed[index]);
  }
  for (std::size_t index = 0; index < draft.puzzle.regions.size(); ++index) {
    Region wanted = draft.puzzle.regions[index];
    if (holds_open_cells(wanted)) continue;
    const Region& found = made.puzzle.regions.at(index);
    if (wanted.rule == Rule::open && !found.is_free()) wanted = {wanted.name, found.rule, found.target, wanted.cells};
    EXPECT_EQ(found, wanted);
  }
}

TEST(Drafts, AreReadAndWrittenInBothFormats) {
  const Draft draft = typed_draft("A?\nAB\n-?\n\nA ?\nB <3\n\n12\n\n6-5@r1c1-r1c2\n");
  const std::string json = print_draft(draft, PuzzleFormat::json);
  EXPECT_EQ(json, R"({"dominoes":[[1,2],[6,5]],"regions":[{"indices":[[0,0],[1,0]],"type":"open"},)"
                  R"({"indices":[[1,1]],"type":"less","target":3},{"indices":[[2,0]],"type":"empty"}],)"
                  R"("open_cells":[[0,1],[2,1]],"placed":[null,[[0,0],[0,1]]]})"
                  "\n");
  EXPECT_EQ(print_draft(parse_draft(json, PuzzleFormat::json), PuzzleFormat::pips),
            "A?\nAB\n-?\n\nA ?\nB <3\n\n12 65\n\n6-5@r1c1-r1c2\n");
  for (const char* typed :
       {"A?\nAB\n-?\nA ?\nB<3\n12\n65@r1c1-r1c2", "wide\nA ?\nA B\n- ?\n\nA: open, B <3\n\n12\n65 r1c1 r1c2",
        "\xEF\xBB\xBFMy draft\r\n\r\n a？\r\n ab\r\n -?\r\n\r\na? b<3\r\n12 65\r\n65@r1c1-r1c2\r\n"})
    EXPECT_EQ(print_draft(typed_draft(typed), PuzzleFormat::json), json) << typed;
  EXPECT_EQ(parse_draft(R"({"open_cells":[[0,0],[0,1]]})", PuzzleFormat::json).puzzle, typed_draft("??").puzzle);
}

TEST(Drafts, AreRefusedWithTheCause) {
  const auto refused = [](const char* text, const char* cause) {
    EXPECT_THAT([&] { typed_draft(text); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refused("???", "even number");
  refused("??\n\n12 34", "would cover 4");
  refused("AA", "an open rule 'A ?'");
  for (const char* text : {"??\n\n12", "AA\n\nA ?\n\n12", "AA\n\nA 3"})
    EXPECT_THAT([&] { parse_puzzle(text, PuzzleFormat::pips); }, ThrowsMessage<InputError>(HasSubstr("--keep")));
}

constexpr int kSmallTop = 3;

// Whether some filling of the open parts is unique, with the placed dominoes in a solution. It tries every one.
bool can_be_completed(Puzzle puzzle, const Position& placed, Uniqueness unique) {
  if (2 * puzzle.dominoes.size() < cells_in(puzzle).size()) {
    for (int high = 0; high <= kSmallTop; ++high) {
      for (int low = 0; low <= high; ++low) {
        const auto same = [&](Domino held) { return held == Domino{high, low} || held == Domino{low, high}; };
        if (std::ranges::any_of(puzzle.dominoes, same)) continue;
        Puzzle fuller = puzzle;
        fuller.dominoes.push_back({high, low});
        if (can_be_completed(fuller, placed, unique)) return true;
      }
    }
    return false;
  }
  const auto open = std::ranges::find(puzzle.regions, Rule::open, &Region::rule);
  if (open == puzzle.regions.end())
    return testing::distinct_solutions(puzzle, unique) == 1 &&
           search(make_instance(puzzle, placed), {Task::first}, {.backend = "backtrack"}).has_solution;
  if (open->name.empty()) open->name = "Z";
  for (const Rule rule : {Rule::sum, Rule::less, Rule::greater, Rule::equals, Rule::unequal}) {
    open->rule = rule;
    for (open->target = rule_info(rule).has_target ? kSmallTop * std::ssize(open->cells) : 0; open->target >= 0;
         --open->target)
      if (can_be_completed(puzzle, placed, unique)) return true;
  }
  return false;
}

// With up to two of its dominoes, rules and cells open, and perhaps a domino placed.
Draft small_random_draft(std::uint64_t seed, bool may_open_cells) {
  RandomGenerator random(seed);
  Solution laid;
  Draft draft{testing::random_puzzle(seed, {.dominoes = 2 + random.below(2), .top = kSmallTop}, &laid)};
  int opened = random.below(3);
  draft.puzzle.dominoes.resize(draft.puzzle.dominoes.size() - opened);
  if (!draft.puzzle.dominoes.empty() && random.percent(40)) draft.placed = {laid[0]};
  std::vector<Region>& regions = draft.puzzle.regions;
  if (Region& first = regions.front(); !first.is_free() && random.percent(60) && opened++ < 2)
    first = {first.name, Rule::open, 0, first.cells};
  if (Region& last = regions.back(); may_open_cells && last.cells.size() == 1 && random.percent(60) && opened < 2)
    last = {"", Rule::open, 0, last.cells};
  return draft;
}

TEST(CompleteDraft, SucceedsOrProvesThatItCannotAsBruteForceDoes) {
  std::map<int, int> seen;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    const Uniqueness unique = testing::kEveryUniqueness[seed % 3];
    const Draft draft = small_random_draft(seed, unique != Uniqueness::families);
    SCOPED_TRACE(std::string(name_of(unique)) + '\n' + print_draft(draft, PuzzleFormat::pips));
    const Completion completion = complete_draft(draft, {.seed = seed, .top = kSmallTop, .unique = unique});
    ++seen[completion.conflict ? static_cast<int>(completion.conflict->cause) : -1];
    if (completion.conflict) {
      EXPECT_FALSE(can_be_completed(draft.puzzle, draft.placed, unique));
      continue;
    }
    ASSERT_TRUE(completion.done);
    expect_all_kept(draft, completion.made);
    EXPECT_EQ(testing::distinct_solutions(completion.made.puzzle, unique), 1);
  }
  EXPECT_GE(seen[-1], 50);
  for (const auto cause : {Conflict::Cause::no_solution, Conflict::Cause::symmetry, Conflict::Cause::ambiguity})
    EXPECT_GE(seen[static_cast<int>(cause)], 3);
}

TEST(CompleteDraft, KeepsAnyMixOfGivenParts) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    RandomGenerator random(seed);
    const Generated whole = generate({.seed = seed, .dominoes = 5 + random.below(5), .extra_rules = seed % 4 == 0});
    Draft draft;
    for (std::size_t index = 0; index < whole.solution.size(); ++index) {
      if (random.percent(static_cast<int>(seed % 3 * 50))) continue;
      draft.puzzle.dominoes.push_back(whole.puzzle.dominoes[index]);
      draft.placed.push_back(random.percent(25) ? std::optional(whole.solution[index]) : std::nullopt);
    }
    Region open{.rule = Rule::open};
    for (Region region : whole.puzzle.regions) {
      if (random.percent(40)) {
        open.cells.insert(open.cells.end(), region.cells.begin(), region.cells.end());
        continue;
      }
      if (!region.is_free() && random.percent(40)) region = {region.name, Rule::open, 0, region.cells};
      draft.puzzle.regions.push_back(region);
    }
    if (!open.cells.empty()) draft.puzzle.regions.push_back(open);
    SCOPED_TRACE(print_draft(draft, PuzzleFormat::pips));
    const Completion completion = complete_draft(draft, {.seed = seed, .extra_rules = seed % 4 == 0});
    ASSERT_TRUE(completion.done);
    expect_all_kept(draft, completion.made);
    EXPECT_EQ(count_by_backtracking(completion.made.puzzle), 1);
  }
}

TEST(CompleteDraft, FinishesTheHeartToAGradeAndAnotherWayForEachSeed) {
  const Draft heart = read_draft(testing::source_path("docs/examples/heart.pips"));
  std::set<std::string> puzzles;
  for (const Grade grade : {Grade::hard, Grade::expert}) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
      const Completion completion = complete_draft(heart, {.seed = seed + 2 * puzzles.size(), .grade = grade},
                                                   {.timeout = std::chrono::hours(1)});
      ASSERT_TRUE(completion.done);
      expect_all_kept(heart, completion.made);
      EXPECT_EQ(count_by_backtracking(completion.made.puzzle), 1);
      EXPECT_EQ(grade_puzzle(completion.made.puzzle).value().grade(), grade);
      puzzles.insert(print_puzzle(completion.made.puzzle, PuzzleFormat::pips));
    }
  }
  EXPECT_EQ(puzzles.size(), 4);
}

TEST(CompleteDraft, NamesJustThePartsThatConflict) {
  EXPECT_EQ(conflict_in("AA??BB\n\nA 13\nB 2\n\n01"),
            "no way of laying dominoes from a double-6 set lets region A total 13");
  EXPECT_EQ(conflict_in("AA??BB\n\nA 14\nB 2\n\n01", {.top = 7}), "none");
  EXPECT_EQ(conflict_in("AB??\n\nA 1\nB ?\n\n2-3@r1c1-r1c2\n4-5@r1c3-r1c4"),
            "no way of laying dominoes from a double-6 set lets region A total 1 and the 2-3 lie on r1c1-r1c2");
  EXPECT_THAT(conflict_in("AABB\n\nA 0\nB 12\n\n34"), ::testing::EndsWith("total 12 and the tray hold 3-4"));
  EXPECT_THAT(conflict_in("AA??\n\nA 3"), HasSubstr("lets region A total 3 has some that can be flipped"));
  EXPECT_EQ(conflict_in("AA??\n\nA 3", {.unique = Uniqueness::families}), "none");
  EXPECT_THAT(conflict_in("???\n.?."), HasSubstr("cannot be tiled"));
}

// Any tray can be laid in several ways here, yet no planting has a symmetry, and there are too many to try.
TEST(CompleteDraft, GivesTheBestSoFarWhenTimeRunsOut) {
  const Draft draft = typed_draft("ABCDEFGHIJ\n\nA <9, B <9, C <9, D <9, E <9, F <9, G <9, H <9, I <9, J <9");
  const Completion completion = complete_draft(draft, {}, {.timeout = std::chrono::milliseconds(500)});
  ASSERT_FALSE(completion.conflict || completion.done);
  expect_all_kept(draft, completion.made);
  const std::size_t count = testing::every_solution(completion.made.puzzle).size();
  EXPECT_TRUE(completion.count_is_exact ? completion.count == count : completion.count <= count);
  EXPECT_THROW(complete_draft(draft, {}, {.timeout = std::chrono::seconds(0)}), Stopped);
}

// The drafts that docs/constructing.md times.
TEST(CompleteDraft, RestoresRealPuzzles) {
  const char* corpus = std::getenv("PIPS_CORPUS");
  if (corpus == nullptr) GTEST_SKIP() << "PIPS_CORPUS is not set";
  std::map<std::string, std::vector<double>> milliseconds;
  for (const std::string& path : expand_inputs({std::string(corpus) + "/nyt"})) {
    for (const Instance& real : read_input(path).instances) {
      if (real.level == "easy" || count_solutions(*real.puzzle) != 1) continue;
      std::map<std::string, Draft> drafts{{"no tray", {{{}, real.puzzle->regions}}}, {"no rules", {*real.puzzle}}};
      for (Region& region : drafts["no rules"].puzzle.regions)
        if (!region.is_free()) region = {region.name, Rule::open, 0, region.cells};
      for (const auto& [kind, draft] : drafts) {
        SCOPED_TRACE(real.name + ", " + kind);
        const std::clock_t start = std::clock();
        const Completion completion = complete_draft(draft, {.seed = 1}, {.timeout = std::chrono::minutes(1)});
        milliseconds[kind].push_back(1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        ASSERT_TRUE(completion.done);
        expect_all_kept(draft, completion.made);
        EXPECT_EQ(count_solutions(completion.made.puzzle, {.backend = "mccw"}), 1);  // Backtracking is too slow here.
      }
    }
  }
  ASSERT_FALSE(milliseconds.empty());
  for (auto& [kind, times] : milliseconds) {
    std::ranges::sort(times);
    std::printf("%-8s  %zu drafts: median %.1f ms, 95%% within %.1f ms, worst %.0f ms\n", kind.c_str(), times.size(),
                times[times.size() / 2], times[times.size() * 95 / 100], times.back());
  }
}

}  // namespace
}  // namespace pips
