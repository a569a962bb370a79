#include <gmock/gmock.h>

#include <random>

#include "backends/auto/auto.h"
#include "frontend/lower.h"
#include "frontend/placement.h"
#include "ir/checker.h"
#include "ir/support/format.h"
#include "ir/support/json.h"
#include "passes/pipeline.h"
#include "pips/files.h"
#include "pips/generate.h"
#include "tests/support/brute_force.h"
#include "tests/support/played_puzzles.h"
#include "tests/support/proof_checker.h"
#include "tests/support/random_instances.h"
#include "tests/support/run_pips.h"
#include "tools/lib/hints/tutor.h"
#include "tools/render/hints/marks.h"
#include "tools/render/hints/phrases.h"
#include "tools/render/hints/play_output.h"

namespace pips::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

std::string text_of(const std::vector<Sentence>& sentences) {
  std::string text;
  for (const Sentence& sentence : sentences) text += sentence.text + ' ';
  return text;
}

// Holds claims about a position against a search, with none of the passes that made them.
class ClaimJudge {
 public:
  explicit ClaimJudge(const Puzzle& puzzle) : module_(lower(puzzle)), board_(*module_.board) {
    run_passes(module_, parse_pipeline("deficit"));
  }

  void lay(const Move& move) {
    const Lies lies{{placement_of(move)}};
    remove_where([&](const Placement& placement) { return rules_out(board_, lies, placement); });
    EXPECT_TRUE(is_solvable()) << "after " << name_of(board_, lies.spot.placement);
  }

  void confirm(const std::vector<Sentence>& sentences) {
    for (const Sentence& sentence : sentences)
      for (const Mark& mark : sentence.marks)
        EXPECT_TRUE(sentence.in_case || always_holds(fact_of(board_, mark).value())) << sentence.text;
  }

  bool is_forced(const Move& move) { return always_holds(Lies{{placement_of(move), move.either_way}}); }
  bool always_shows(CellValue value) { return always_holds(Shows{*board_.find_cell(value.cell), bit(value.value)}); }

  // Only a domino of some solution can be in all of them.
  std::size_t forced_count() {
    return std::ranges::count_if(search(module_.cover, {}).solution,
                                 [&](OptionId option) { return always_holds(Lies{{board_.placement(option)}}); });
  }

 private:
  Placement placement_of(const Move& move) const {
    return board_.placement(board_.find_option(board_.puzzle().dominoes[move.domino], move.cells).value());
  }

  bool is_solvable() const { return search(module_.cover, {}).status == Status::solved; }

  void remove_where(const std::function<bool(const Placement&)>& doomed) {
    for (const OptionId option : module_.cover.options())
      if (doomed(board_.placement(option))) module_.cover.remove(option);
  }

  // Looks for a solution with the claim's domino, or on the claim's cell, that the claim rules out.
  bool always_holds(const Fact& claim) {
    const OptionSet before = module_.cover.options();
    const auto* confined = std::get_if<Confined>(&claim);
    if (confined != nullptr && board_.kinds()[confined->kind].copies > 1) return true;  // The proof checker has it.
    const CellId cell = cells_of(claim).front();
    remove_where([&](const Placement& placement) {
      return (confined != nullptr ? placement.kind == confined->kind : has_cell(placement.cells, cell)) &&
             !rules_out(board_, claim, placement);
    });
    const bool holds = !is_solvable();
    module_.cover.restore(before);
    return holds;
  }

  Module module_;
  const Board& board_;
};

void expect_solution(const Puzzle& puzzle, const Position& position) {
  Solution solution;
  for (const std::optional<CellPair>& cells : position) solution.push_back(cells.value());
  EXPECT_EQ(Checker(puzzle).fault_in(solution), std::nullopt);
}

// Whether the cell's rule and the placed dominoes leave it one value, which is then no secret.
bool is_plain_to_see(const Puzzle& puzzle, const Position& position, Cell cell) {
  Tutor tutor(puzzle, {});
  tutor.place_all(position);
  const RegionId region = tutor.board().region_of(tutor.board().find_cell(cell).value());
  return std::has_single_bit(RegionNeeds(tutor.layout(), region, tutor.layout().values_left()).values());
}

void expect_no_leak(const Puzzle& puzzle, const Position& position, const Hint& hint) {
  const auto [first, second] = puzzle.dominoes[hint.move->domino];
  const std::string cell = CellNames(puzzle).name(hint.value->cell);
  for (int step = 0; step < 3; ++step) {
    std::vector<Sentence> certain = hint.steps[step].sentences;
    std::erase_if(certain, [](const Sentence& sentence) { return sentence.in_case; });
    const std::string text = ' ' + text_of(certain);
    EXPECT_THAT(text_of(hint.steps[step].sentences), AllOf(Not(HasSubstr(format(" {}-{} ", first, second))),
                                                           Not(HasSubstr(format(" {}-{} ", second, first)))));
    if (step == 2) break;
    for (const char* verb : {"is", "must be"})
      for (const char* end : {".", ", so", ", and", " for", " to"})
        if (text.find(format(" {} {} {}{}", cell, verb, hint.value->value, end)) != std::string::npos) {
          EXPECT_TRUE(is_plain_to_see(puzzle, position, hint.value->cell)) << cell << " in" << text;
        }
  }
}

void follow_hints(const Puzzle& puzzle) {
  ClaimJudge judge(puzzle);
  Position position(puzzle.dominoes.size());
  for (std::size_t placed = 0; placed < position.size(); ++placed) {
    const Hint hint = give_hint(puzzle, position);
    ASSERT_TRUE(hint.finishable() && hint.move && hint.value && hint.steps.size() == kHintSteps);
    for (const HintStep& step : hint.steps) {
      ASSERT_FALSE(step.sentences.empty() || step.cells.empty());
      judge.confirm(step.sentences);
      for (const Sentence& sentence : step.sentences)
        EXPECT_LT(std::ranges::count(sentence.text, ' '), 40) << sentence.text;
    }
    judge.confirm(hint.arguments);
    expect_no_leak(puzzle, position, hint);
    if (hint.verdict == Hint::Verdict::forced) {
      EXPECT_TRUE(judge.is_forced(*hint.move));
    } else {
      EXPECT_EQ(judge.forced_count(), placed);
    }
    EXPECT_TRUE(!hint.value->forced || judge.always_shows(*hint.value));
    ASSERT_FALSE(position[hint.move->domino]);
    position[hint.move->domino] = hint.move->cells;
    judge.lay(*hint.move);
    EXPECT_TRUE(judge.always_shows(*hint.value));
  }
  EXPECT_EQ(give_hint(puzzle, position).verdict, Hint::Verdict::finished);
  expect_solution(puzzle, position);
}

void follow_explanation(const Puzzle& puzzle, const Budget& budget = {}) {
  ClaimJudge judge(puzzle);
  const Explanation explanation = explain(puzzle, {}, budget).value();
  for (const ExplainedStep& step : explanation.steps) {
    EXPECT_THAT(step.sentences, Not(IsEmpty()));
    judge.confirm(step.sentences);
    if (!step.move) continue;
    EXPECT_EQ(judge.is_forced(*step.move), step.type == Lesson::Type::forced) << step.headline;
    judge.lay(*step.move);
  }
  expect_solution(puzzle, explanation.finished);
}

TEST(Hint, LeadsThroughEveryPuzzleWithTrueClaims) {
  const std::vector<Instance> instances = real_or_generated_puzzles();
  ASSERT_FALSE(instances.empty());
  for (const Instance& instance : instances) {
    SCOPED_TRACE(instance.name);
    follow_hints(*instance.puzzle);
  }
}

TEST(Explain, LeadsThroughEveryPuzzleWithTrueClaims) {
  for (const Instance& instance : real_or_generated_puzzles()) {
    SCOPED_TRACE(instance.name);
    follow_explanation(*instance.puzzle);
  }
}

TEST(Hint, CopesWithEveryRuleIslandsAndIdenticalDominoes) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = random_puzzle(seed, {.dominoes = 2 + seed % 8, .top = 1 + seed % 7, .solvable = true});
    follow_hints(puzzle);
    follow_explanation(puzzle);
  }
}

TEST(Hint, NeedsNoDiagram) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = seed % 2 == 0 ? random_puzzle(seed, {.dominoes = 8, .solvable = true})
                                        : generate({.seed = static_cast<std::uint64_t>(seed)}).puzzle;
    const Hint hint = give_hint(puzzle, {}, kHintSteps, {.memory = 0});
    EXPECT_EQ(hint.verdict, give_hint(puzzle, {}).verdict);
    ClaimJudge judge(puzzle);
    for (const HintStep& step : hint.steps) judge.confirm(step.sentences);
    judge.lay(hint.move.value());
  }
}

// With no diagram, each step starts from the solutions that earlier steps met.
TEST(Explain, NeedsNoDiagram) {
  for (int seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    follow_explanation(random_puzzle(seed, {.dominoes = 8, .solvable = true}), {.memory = 0});
  }
}

// The most placed dominoes that one solution has.
std::size_t most_kept(const Board& board, const SolutionSet& solutions, const Position& position) {
  std::size_t most = 0;
  for (const OptionList& solution : solutions) {
    std::set<std::uint32_t> kept;
    for (std::size_t index = 0; index < position.size(); ++index) {
      if (!position[index]) continue;
      const auto option = board.find_option(board.puzzle().dominoes[index], *position[index]);
      if (option && std::ranges::binary_search(solution, option->value)) kept.insert(*option);
    }
    most = std::max(most, kept.size());
  }
  return most;
}

TEST(Hint, TakesBackAsFewAsBruteForce) {
  std::map<Hint::Verdict, int> verdicts;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Solution laid;
    const Puzzle puzzle = random_puzzle(seed, {.dominoes = 2 + seed % 4, .top = 1 + seed % 4}, &laid);
    const Board board(std::make_shared<const Puzzle>(puzzle));
    std::mt19937_64 random(seed);
    Position position(laid.size());
    for (std::size_t index = 0; index < laid.size(); ++index) {
      const Edge edge = board.edges()[random() % board.edges().size()];
      if (random() % 2 == 0) position[index] = laid[index];
      if (random() % 4 == 0) position[index] = {board.cell(edge[1]), board.cell(edge[0])};
    }
    const SolutionSet solutions = brute_force(board);
    const Hint hint = give_hint(puzzle, position);
    ++verdicts[hint.verdict];
    ASSERT_EQ(hint.verdict == Hint::Verdict::unsolvable, solutions.empty());
    EXPECT_EQ(grade_puzzle(puzzle).has_value(), !solutions.empty());
    if (solutions.empty()) continue;
    EXPECT_EQ(hint.take_back.size(), placed_count(position) - most_kept(board, solutions, position));
    EXPECT_EQ(hint.finishable(), hint.take_back.empty());
    EXPECT_EQ(explain(puzzle, position).has_value(), hint.finishable());
    for (const std::size_t index : hint.take_back) position[index].reset();
    EXPECT_EQ(most_kept(board, solutions, position), placed_count(position));
  }
  EXPECT_EQ(verdicts.size(), 5U);
}

constexpr std::string_view kCorridor = "AABC\n\nA 7\nB 5\nC <3\n\n34 52";

TEST(Hint, SaysWhichRuleIsBroken) {
  const Puzzle puzzle = typed_puzzle(kCorridor);
  const Hint hint = give_hint(puzzle, typed_position(puzzle, "43@r1c1-r1c2 25@r1c3-r1c4"));
  EXPECT_EQ(hint.summary, "This cannot be finished. Take back 5-2 on r1c4-r1c3.");
  EXPECT_EQ(text_of(hint.faults),
            "Region B must total 5, but it totals 2. Region C must total less than 3, but it totals 5. ");
}

TEST(Hint, SaysWhatOverlapsOrLiesOffTheBoard) {
  const Puzzle puzzle = typed_puzzle(kCorridor);
  const Hint overlap = give_hint(puzzle, {CellPair{{{0, 0}, {0, 1}}}, CellPair{{{0, 2}, {0, 1}}}});
  EXPECT_THAT(overlap.take_back, ElementsAre(1));
  EXPECT_THAT(text_of(overlap.faults), HasSubstr("overlaps"));
  const Hint off = give_hint(puzzle, {CellPair{{{0, 0}, {1, 0}}}, std::nullopt});
  EXPECT_THAT(off.take_back, ElementsAre(0));
  EXPECT_THAT(text_of(off.faults), HasSubstr("not on two neighboring cells"));
}

TEST(Hint, SaysWhyAPositionThatBreaksNoRuleIsLost) {
  const Puzzle puzzle = typed_puzzle("AA--\n\nA 7\n\n34 54");
  const Hint hint = give_hint(puzzle, typed_position(puzzle, "34@r1c2-r1c3"));
  EXPECT_EQ(text_of(hint.faults), "r1c1 has no neighbor left to pair with. ");
}

TEST(Hint, GivesAwayNoOtherDominoUnlessAsked) {
  std::mt19937_64 random(1);
  int withheld = 0;
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = generate({.seed = static_cast<std::uint64_t>(seed % 10), .dominoes = 9}).puzzle;
    const Board board(std::make_shared<const Puzzle>(puzzle));
    const OptionId option(random() % board.option_count());
    const Position position = board.position_of({&option, 1});
    const Hint brief = give_hint(puzzle, position, 1);
    if (brief.finishable()) continue;
    ASSERT_THAT(brief.faults, Not(IsEmpty()));
    const Position solution = explain(puzzle).value().finished;
    for (const Ghost& ghost : brief.faults.back().ghosts)
      for (std::size_t index = 0; index < solution.size(); ++index)
        EXPECT_FALSE(ghost.domino == puzzle.dominoes[index] && ghost.cells == solution[index]) << text_of(brief.faults);
    const Hint full = give_hint(puzzle, position, 2);
    EXPECT_FALSE(full.has_more);
    EXPECT_EQ(brief.has_more, text_of(brief.faults) != text_of(full.faults));
    withheld += brief.has_more ? 1 : 0;
  }
  EXPECT_GT(withheld, 0);
}

// As the page does: the marks go out as JSON and come back.
TEST(Hint, BuildsOnPencilMarks) {
  int shortened = 0;
  for (int seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = generate({.seed = static_cast<std::uint64_t>(seed), .dominoes = 10}).puzzle;
    ClaimJudge judge(puzzle);
    Position position(puzzle.dominoes.size());
    std::vector<Mark> marks;
    while (placed_count(position) < position.size()) {
      const Hint first = give_hint(puzzle, position, kHintSteps, {}, marks);
      judge.confirm(first.arguments);
      marks = first.known;
      for (const Sentence& argument : first.arguments)
        if (!argument.in_case) marks.insert(marks.end(), argument.marks.begin(), argument.marks.end());
      JsonWriter json;
      write_marks(json, marks);
      ASSERT_EQ(read_marks(parse_json(json.text())), marks);
      const Hint again = give_hint(puzzle, position, kHintSteps, {}, marks);
      EXPECT_LE(again.arguments.size(), 3U) << text_of(again.arguments);
      shortened += again.arguments.size() < first.arguments.size() ? 1 : 0;
      position[first.move.value().domino] = first.move->cells;
      judge.lay(*first.move);
    }
  }
  EXPECT_GT(shortened, 20);
}

TEST(Hint, DropsMarksThatDoNotHold) {
  const Mark right{Mark::Type::values, {{0, 0}}, {3, 4}};
  const Mark often{Mark::Type::values, {{0, 0}}, {3}};
  const Mark off_board{Mark::Type::pair, {{0, 3}, {0, 4}}};
  const Mark no_such_domino{Mark::Type::covers, {{0, 0}}, {}, {{6, 6}}};
  EXPECT_THAT(give_hint(typed_puzzle(kCorridor), {}, 1, {}, {often, right, off_board, no_such_domino}).known,
              ElementsAre(right));
  EXPECT_THROW(read_marks(parse_json(R"([{"type":"pair"}])")), InputError);
}

TEST(Hint, NamesRegionsAsAPlayerSeesThem) {
  const Board board(std::make_shared<const Puzzle>(
      typed_puzzle("AABBCC\nDDEEFF\n\nA 12\nB 4\nC =\nD =\nE =\nF 12\n\n66 66 13 11 22 33")));
  std::vector<std::string> names;
  for (const RegionId id : board.region_ids()) names.push_back(region_in_words(board, id));
  EXPECT_THAT(names, ElementsAre("the top 12", "the 4 region", "the = at the top", "the = on the left", "the = (E)",
                                 "the bottom 12"));
}

TEST(Hint, SeesThatALargeBoardIsLooseFromOneSolution) {
  Puzzle puzzle{.dominoes = {}, .regions = {Region{}}};
  for (int index = 0; index < 60; ++index) {
    puzzle.dominoes.push_back({index % 10, index / 10});
    for (const int half : {0, 1}) puzzle.regions[0].cells.push_back({index / 6, index % 6 * 2 + half});
  }
  const Candidates candidates(puzzle);
  KnownSolutions known;
  const Budget budget;
  EXPECT_TRUE(Completions(candidates, known, budget).are_plainly_loose());
  EXPECT_EQ(known.size(), 1U);
  EXPECT_EQ(give_hint(puzzle, {}, 0).verdict, Hint::Verdict::open);
  expect_solution(puzzle, explain(puzzle).value().finished);
}

TEST(Hint, TakesEitherOfTwoIdenticalDominoes) {
  const Puzzle puzzle = typed_puzzle("AB--\n\nA 1\nB 2\n\n12 21");
  for (const Position& position :
       {Position{CellPair{{{0, 0}, {0, 1}}}, std::nullopt}, Position{std::nullopt, CellPair{{{0, 1}, {0, 0}}}}}) {
    const Hint hint = give_hint(puzzle, position);
    EXPECT_EQ(hint.move.value().domino, position[0] ? 1U : 0U);
    EXPECT_TRUE(hint.move.value().either_way);
  }
}

TEST(Hint, OffersASafeMoveWhereNothingIsForced) {
  const Hint hint = give_hint(typed_puzzle("--\n--\n\n12 34"), {});
  EXPECT_EQ(hint.verdict, Hint::Verdict::open);
  EXPECT_THAT(hint.summary, HasSubstr("No domino is forced: there are 16 ways to finish"));
  EXPECT_THAT(text_of(hint.steps.back().sentences), HasSubstr("It is safe to put"));
}

TEST(Hint, ThrowsOnceStopped) {
  EXPECT_THROW(give_hint(typed_puzzle(kCorridor), {}, 1, {.stop = {.deadline = Clock::now()}}), Stopped);
}

TEST(Explain, FindsTheFourDeductionsAmongManySolutions) {
  const Puzzle puzzle = *read_input(source_path("tests/cases/many-solutions.pips")).instances.at(0).puzzle;
  const std::vector<ExplainedStep> steps = explain(puzzle).value().steps;
  std::vector<std::string> headlines;
  for (const ExplainedStep& step : std::span(steps).first(4)) {
    headlines.push_back(step.headline);
    EXPECT_LT(step.technique.value(), Technique::cases);
  }
  EXPECT_THAT(headlines, ElementsAre("6-5 on r4c1-r4c2, covering D", "0-0 on r3c3-r4c3, covering C and E",
                                     "1-2 on r4c9-r4c8, covering H", "1-5 covers B"));
  EXPECT_THAT(text_of(steps[2].sentences), HasSubstr("leaving 2 for the other cells"));
}

TEST(Grade, RisesWithTheArgumentsNeeded) {
  EXPECT_EQ(grade_puzzle(typed_puzzle(kCorridor)).value().grade(), Grade::easy);
  std::map<Grade, int> seen;
  for (int seed = 0; seed < 120; ++seed) {
    const Puzzle puzzle = generate({.seed = static_cast<std::uint64_t>(seed), .dominoes = 3 + seed % 12}).puzzle;
    const Grading grading = grade_puzzle(puzzle).value();
    ++seen[grading.grade()];
    EXPECT_EQ(grading.cases > 0, grading.grade() >= Grade::hard);
    EXPECT_EQ(grading.choices, 0);
    for (const Grade ceiling : {Grade::easy, Grade::medium, Grade::hard, Grade::expert})
      EXPECT_EQ(grade_up_to(puzzle, ceiling),
                grading.grade() <= ceiling ? std::optional(grading.grade()) : std::nullopt);
  }
  EXPECT_GE(seen.size(), 3U);
}

std::vector<std::string> keys_of(const JsonValue& object) {
  std::vector<std::string> keys;
  for (const JsonValue& member : object.children) keys.push_back(member.key);
  return keys;
}

TEST(HintCommand, JsonHoldsOnlyTheStepsAskedFor) {
  const std::vector<std::string> added{"", "", "technique", "value", "move"};
  std::vector<std::string> keys{"name", "status", "finishable", "verdict", "summary", "steps"};
  for (int step = 0; step <= kHintSteps; ++step) {
    const Ran ran = run_shell(format("pips hint --from pips - --json --step {}", step), kCorridor);
    const JsonValue json = parse_json(ran.out);
    if (step >= 2) keys.push_back(added[step]);
    if (step == kHintSteps) keys.emplace_back("arguments");
    EXPECT_EQ(keys_of(json), keys);
    EXPECT_EQ(std::ssize(json.find("steps")->children), step);
  }
}

TEST(HintCommand, TakesAPositionOnTheCommandLine) {
  const Ran wrong = run_shell("pips hint --from pips - --json -p 34@r1c1-r1c2 -p 25@r1c3-r1c4", kCorridor);
  EXPECT_EQ(wrong.status, 0);
  EXPECT_THAT(wrong.out, AllOf(HasSubstr(R"("finishable":false)"), HasSubstr(R"("take_back":[1])")));
  const Ran overlap = run_shell("pips hint --from pips - -p '34@r1c1-r1c2 25@r1c2-r1c3'", kCorridor);
  EXPECT_EQ(overlap.status, 2);
  EXPECT_THAT(overlap.err, HasSubstr("two dominoes lie on r1c2"));
}

TEST(ExplainCommand, SaysWhatToTakeBackInsteadOfExplaining) {
  const Ran ran = run_shell("pips explain --from pips - -p 25@r1c2-r1c3", kCorridor);
  EXPECT_THAT(ran.lines(), Contains("This cannot be finished. Take back 5-2 on r1c3-r1c2."));
}

}  // namespace
}  // namespace pips::testing
