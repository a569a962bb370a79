#include "frontend/puzzle_file.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "frontend/placement.h"
#include "ir/limits.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "pips/files.h"
#include "tests/support/input_errors.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

using ::testing::HasSubstr;

StoredPuzzle typed(std::string_view text) { return read_pips(text).puzzles.at(0); }

// What a .pips file keeps of a puzzle: not where it lies, the order of its cells, or how free cells are grouped.
std::vector<std::string> essence(const Puzzle& puzzle) {
  const CellNames names(puzzle);
  std::vector<std::string> facts;
  for (const Region& region : puzzle.regions)
    for (const Cell cell : region.cells)
      facts.push_back(format("{} {} {}", names.name(cell), region.name, demand_of(region)));
  std::ranges::sort(facts);
  for (const auto [first, second] : puzzle.dominoes) facts.push_back(format("{}-{}", first, second));
  return facts;
}

void expect_round_trips(const Puzzle& puzzle) {
  const std::string text = write_pips(puzzle);
  const Puzzle from_pips = typed(text).puzzle;
  EXPECT_EQ(essence(from_pips), essence(puzzle)) << text;
  EXPECT_EQ(read_json(write_json(from_pips)).puzzles.at(0).puzzle, from_pips);
  EXPECT_EQ(read_json(write_json(puzzle)).puzzles.at(0).puzzle, puzzle);
}

TEST(ReadPips, GivesCellsRulesAndDominoes) {
  const Puzzle expected{
      {{1, 2}, {12, 3}},
      {{"B", Rule::less, 5, {{1, 0}}}, {"A", Rule::product, 12, {{0, 1}, {1, 1}}}, {"", Rule::empty, 0, {{1, 2}}}}};
  EXPECT_EQ(typed(".A\nBA-\n\nB <5\nA product 12\n\n12 12-3\n").puzzle, expected);
}

TEST(ReadPips, AcceptsWhatPeopleTypeAndPaste) {
  const Puzzle clean = typed(".AA\nB--\n..C\n\nA <>\nB <5\nC 3\n\n12 34 56\n").puzzle;
  for (const std::string_view text : {
           "Tuesday\n\n.AA\nB--\n..C\n\nA <>\nB <5\nC 3\n\n12 34 56",
           "Pips #12 - hard\n======\n.AA\nB--\n..C\n\nA <>\nB <5\nC 3\n\n12 34 56",
           "2025-10-14\n.AA\nB--\n..C\n\nA <>\nB <5\nC 3\n\n12 34 56",
           "HARD ONE\n.aA\nb--\n..c\n\nA <>\nB <5\nC 3\n\n12 34 56",
           "Board:\n.AA\nB--\n..C\nRules:\nA <>\nB <5\nC 3\nDominoes: 12 34 56",
           ".AA\rB--\r..C\r\rA <>\rB <5\rC 3\r\r12 34 56",
           ".AA\nB—\n..C\n\nA\u00a0≠\nB ＜ 5\nC Σ3\n\n1–2 3–4 5–6",
           ".AA\nB--\n..C\n\nA Not Equal, B<=4; C=3\n\n[1|2] [3 | 4] (5:6)",
           ".AA # top\nB--\n..C\n\n12 34 56\n\nA UNEQUAL\nB less than 5\nC3 // last",
           ".AA\nB--\n..C\nA≠ B<5 C=3\n12 34 56",
           "Easy one\n.AA\nB--\n..C\nRules: A all different B sum < 5 C adds up to 3\nDominoes: 12 34 56",
           ".AA\nB--\n..C\n\nRegion A: must be all distinct\nB at most 4,C: sum = 3,\n\n12 34 56",
           "wide\n. A A\nB - -\n. . C\n\nA not equal B total less than 5 C 3\n\n12 34 56",
           "My board\nWide\n\n.\tA\tA\nB - -\n.2 C\n\nA <>\nB <5\nC 3\n\n12 34 56",
       })
    EXPECT_EQ(typed(text).puzzle, clean) << text;
}

TEST(ReadPips, TakesEachRuleAsTheProductWordsIt) {
  for (const RuleInfo& rule : all_rules()) {
    if (rule.rule == Rule::empty || rule.consecutive) continue;
    const Region region{"A", rule.rule, rule.has_target ? 6 : 0, {{0, 0}, {0, 1}}};
    EXPECT_EQ(typed(format("AA\n\nA must {}\n\n12", demand_of(region))).puzzle.regions.at(0), region) << rule.name;
  }
}

TEST(ReadPips, NamesTheLineAndTheCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"AA1\n\nA 1\n\n12", "line 1: '1' does not start with a cell"},
           {"A A\nB B\n\nA 1\nB 1\n\n12 12", "line 1: every other column is blank"},
           {"AA\n\tAA\n\nA 1\n\n12 12", "line 2: a tab in the board"},
           {"AA\n\nBB\n\nA 1\nB 2\n\n12 12", "line 3: 'BB' is not a rule"},
           {"ABCD\n\n12 34", "line 1: region A has no rule"},
           {"AA\n\nA rainbow\n\n12", "line 3: 'A rainbow' is not a rule"},
           {"AB\n\nA 1, B = twelve\n\n12", "line 3: 'B = twelve' is not a rule"},
           {"AA\n\nA not all equal\n\n12", "line 3: 'A not all equal' is not a rule"},
           {"AA\n\nA all 3\n\n12", "line 3: 'A all 3' is not a rule"},
           {"AA\n\nA equals 3\n\n12", "line 3: 'A equals 3' is not a rule"},
           {"AA\n\nA product\n\n12", "line 3: 'A product' is not a rule"},
           {"AA\n\nA odd 3\n\n12", "line 3: 'A odd 3' is not a rule"},
           {"AA\n\nA 99999999999999999999\n\n12", "line 3: "},
           {"AA\n\nA 1\n\n1 2", "line 5: '1' is not a domino"},
           {"AA\n\nA 1\n\n64-1", "line 5: a domino's half must be a whole number from 0 to 63"},
           {"AA\n\nA 1\n", "no dominoes"},
           {"--\n--\n\n12", "lines 1-2: the board has 4 cells"},
           {"A 1\n\n12", "the board must come first"},
           {"--\n\n12\n\n13@r1c1-r1c2", "line 5: the puzzle has no domino 1-3"},
           {std::string(limits::kCells + 1, '-') + "\n\n12", "past the limit of 2000 cells"},
           {"wide\n.2000000 .9 - -\n\n12", "line 2: the board is past the limit"},
       })
    EXPECT_THAT(input_error_of([&text = text] { read_pips(text); }), HasSubstr(message)) << text;
}

TEST(ReadJson, IgnoresLetterCaseAndTakesNumbersAsOtherProgramsWriteThem) {
  const Puzzle expected{{{1, 2}}, {{"A", Rule::sum, 1, {{0, 0}}}, {"B", Rule::unequal, 0, {{0, 1}}}}};
  const PuzzleFile file = read_json(R"({"Hard": {"DOMINOES": [["1", 2.0]], "Regions": [
      {"Indices": [[0, 0]], "Type": "Sum", "Target": "1"}, {"indices": [[0, 1]], "type": "≠", "target": null}]}})");
  EXPECT_EQ(file.puzzles.at(0).puzzle, expected);
  EXPECT_EQ(file.puzzles.at(0).level, "hard");
}

TEST(ReadJson, NamesThePathAndTheCause) {
  const auto with = [](std::string_view region, std::string_view more = "") {
    return format(R"({{"easy": {{"dominoes": [[1, 2]], "regions": [{{{}}}]{}}}}})", region, more);
  };
  const std::string free = R"("indices": [[0, 0], [0, 1]], "type": "empty")";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"[1, 2]", "expected an object"},
           {"{\n\"dominoes\": [,]}", "line 2"},
           {std::string(100'000, '['), "nested past the limit of 64"},
           {'[' + join(std::vector<std::string>(250'000, "0"), ",") + ']', "past the limit of 250000 values"},
           {R"({"dominoes": [[1, 2, 3]]})", "dominoes[0]: expected a domino"},
           {R"({"dominoes": [[1, 2.5]]})", "dominoes[0]: a half must be a whole number"},
           {R"({"dominoes": [[1, 18446744073709551615]]})", "a half must be a whole number"},
           {R"({"dominoes": [[1, true]]})", "a half must be a number"},
           {with(R"("indices": [[0, 0], [0, 4294967297]], "type": "empty")"),
            "easy: regions[0]: indices[1]: a row or column"},
           {with(R"("indices": [[0, 0], [0, 0]], "type": "equals")"), "cell [0, 0] is in region A twice"},
           {with(R"("indices": [], "type": "equals")"), "region A has no cells"},
           {with(R"("indices": [[0, 0]], "type": "odd", "name": "a b")"), "cannot name a region"},
           {with(free + R"(, "target": 3)"), "takes no target"},
           {with(free, R"(, "Dominoes": [[3, 4]])"), "'dominoes' is given twice"},
           {with(free, R"(, "placed": [null, null])"), "'placed' has 2 entries for 1 domino"},
           {with(free, R"(, "placed": [[[0, 0], [1, 0]]])"), "placed[0]: r2c1 is not on the board"},
       })
    EXPECT_THAT(input_error_of([&text = text] { read_json(text); }), HasSubstr(message)) << text.substr(0, 200);
}

TEST(Placements, AreReadInEverySpellingAndEitherWayRound) {
  const Puzzle puzzle = typed(".--\n.--\n\n56 56").puzzle;
  for (const std::string_view text :
       {"6-5@r1c1-r2c1", "6-5 on r1c1-r2c1", " 65 R1C1 r2c1 ", "6|5 @ r1c1,r2c1", "6–5 at r1c1–r2c1"}) {
    Position position;
    for (const PlacedDomino& placed : parse_placements(puzzle, text)) place(puzzle, position, placed);
    EXPECT_EQ(position, (Position{CellPair{Cell{1, 1}, Cell{0, 1}}, std::nullopt})) << text;
  }
}

TEST(Placements, MustFitTheBoardAndTheTray) {
  const auto error = [](const std::string& placed) {
    return input_error_of([&] { read_pips("--\n--\n\n56 11\n\n" + placed); });
  };
  EXPECT_THAT(error("56@r1c1"), HasSubstr("is not a placement"));
  EXPECT_THAT(error("56@r1c1-r2c2"), HasSubstr("r1c1 and r2c2 are not neighbors"));
  EXPECT_THAT(error("56@r1c2-r1c3"), HasSubstr("r1c3 is not on the board"));
  EXPECT_THAT(error("56@r1c1-r1c2 11@r1c2-r2c2"), HasSubstr("two dominoes lie on r1c2"));
  EXPECT_THAT(error("56@r1c1-r1c2\n65@r2c1-r2c2"), HasSubstr("line 7: no 6-5 is left"));
}

TEST(WritePuzzle, KeepsAPositionInBothFormats) {
  const std::string text = "XX\n--\n\nX <>\n\n12 34\n\n3-4@r2c2-r1c2\n";
  const StoredPuzzle stored = typed(text);
  const StoredPuzzle again = read_json(write_json(stored.puzzle, stored.placed)).puzzles.at(0);
  EXPECT_EQ(write_pips(again.puzzle, again.placed), text);
}

TEST(WritePuzzle, RandomPuzzlesSurviveBothFormats) {
  for (std::uint64_t seed = 0; seed < 200; ++seed)
    expect_round_trips(
        random_puzzle(seed, {.dominoes = 1 + static_cast<int>(seed % 50), .top = seed % 2 == 0 ? 6 : 15}));
}

TEST(WritePuzzle, RegionsMayHaveTheNamesOfKeywords) {
  for (const std::string name : {"wide", "odd", "dominoes", "board", "r1c1"})
    expect_round_trips({{{1, 2}}, {{name, Rule::odd, 0, {{0, 0}, {1, 0}}}}});
}

TEST(WritePuzzle, FarApartCellsMakeASmallFile) {
  const int far = limits::kCoordinate;
  const Puzzle puzzle{{{1, 1}, {2, 2}},
                      {{"A", Rule::sum, -2, {{-far, far}, {1 - far, far}, {far, -far}, {far, 1 - far}}}}};
  expect_round_trips(puzzle);
  EXPECT_LT(write_pips(puzzle).size(), 100U);
}

TEST(WritePuzzle, TheCorpusSurvivesBothFormats) {
  const char* corpus = std::getenv("PIPS_CORPUS");
  if (corpus == nullptr) GTEST_SKIP() << "PIPS_CORPUS is not set; random puzzles stand in for it";
  for (const std::string& path : expand_inputs({format("{}/nyt", corpus), format("{}/large", corpus)}))
    for (const Instance& instance : read_input(path).instances) expect_round_trips(*instance.puzzle);
}

}  // namespace
}  // namespace pips::testing
