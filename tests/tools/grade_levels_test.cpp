// How the grades line up with the NYT's levels. It prints the figures in docs/constructing.md.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "frontend/puzzle_file.h"
#include "tools/driver/inputs.h"
#include "tools/play/grade.h"

namespace pips {
namespace {

struct GradedPuzzle {
  std::size_t level;
  std::size_t size;
  Grade grade;
};

// The share of puzzles whose level is the commonest among the others that are like them.
double share_guessed(const std::vector<GradedPuzzle>& puzzles, bool by_size, bool by_grade) {
  int right = 0;
  for (const GradedPuzzle& puzzle : puzzles) {
    std::array<std::pair<int, int>, kLevels.size()> votes{};  // Size breaks a tie.
    for (const GradedPuzzle& other : puzzles) {
      if (&other == &puzzle || (by_size && other.size != puzzle.size)) continue;
      ++(!by_grade || other.grade == puzzle.grade ? votes[other.level].first : votes[other.level].second);
    }
    right += &*std::ranges::max_element(votes) == &votes[puzzle.level] ? 1 : 0;
  }
  return 100.0 * right / puzzles.size();
}

TEST(Grades, RiseWithTheNytsLevels) {
  const char* corpus = std::getenv("PIPS_CORPUS");
  if (corpus == nullptr) GTEST_SKIP() << "PIPS_CORPUS is not set";
  std::vector<GradedPuzzle> puzzles;
  std::printf("NYT      easy medium   hard expert\n");
  for (std::size_t level = 0; level < kLevels.size(); ++level) {
    std::array<int, 4> counts{};
    for (const std::string& path : expand_inputs({std::string(corpus) + "/nyt"})) {
      for (const Instance& instance : read_input(path, {.level = std::string(kLevels[level])}).instances) {
        puzzles.push_back({level, instance.puzzle->dominoes.size(), grade_puzzle(*instance.puzzle).value().grade()});
        ++counts.at(static_cast<std::size_t>(puzzles.back().grade));
      }
    }
    std::printf("%-6s %6d %6d %6d %6d\n", kLevels[level].data(), counts[0], counts[1], counts[2], counts[3]);
  }

  int agree = 0;
  int tie = 0;
  int disagree = 0;
  for (const GradedPuzzle& lower : puzzles)
    for (const GradedPuzzle& higher : puzzles)
      if (lower.size == higher.size && lower.level < higher.level)
        ++(lower.grade < higher.grade ? agree : lower.grade == higher.grade ? tie : disagree);
  std::printf("level guessed from grade %.1f%%, size %.1f%%, both %.1f%%\n", share_guessed(puzzles, false, true),
              share_guessed(puzzles, true, false), share_guessed(puzzles, true, true));
  std::printf("pairs of one size and two levels: %d agree, %d tie, %d disagree\n", agree, tie, disagree);
  EXPECT_GT(agree, 2 * disagree);
}

}  // namespace
}  // namespace pips
