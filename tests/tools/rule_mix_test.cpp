#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>
#include <map>

#include "frontend/puzzle_file.h"
#include "pips/files.h"
#include "pips/generate.h"

namespace pips {
namespace {

// Of a set of puzzles: the percentage of the cells under each rule, and in regions of each size.
class RuleMixTally {
 public:
  void add(const Puzzle& puzzle) {
    for (const Region& region : puzzle.regions) {
      const std::size_t size = region.cells.size();
      total_ += size;
      cells_["rule " + std::string(rule_info(region.rule).name)] += size;
      if (region.rule != Rule::empty) cells_[size < 5 ? "size " + std::to_string(size) : "size 5+"] += size;
    }
  }

  std::map<std::string, double> percentages() const {
    std::map<std::string, double> shares;
    for (const auto& [name, cells] : cells_) shares[name] = 100.0 * cells / total_;
    return shares;
  }

 private:
  std::map<std::string, std::size_t> cells_;
  std::size_t total_ = 0;
};

// Each real puzzle is set beside a generated one of its size. It prints the table in docs/constructing.md.
TEST(GeneratedRuleMix, IsLikeTheNyts) {
  const char* corpus = std::getenv("PIPS_CORPUS");
  if (corpus == nullptr) GTEST_SKIP() << "PIPS_CORPUS is not set";
  std::uint64_t seed = 0;
  for (const std::string_view level : kLevels) {
    RuleMixTally real;
    RuleMixTally generated;
    for (const std::string& path : expand_inputs({std::string(corpus) + "/nyt"})) {
      for (const Instance& instance : read_input(path, {.level = std::string(level)}).instances) {
        real.add(*instance.puzzle);
        generated.add(
            generate({.seed = ++seed, .dominoes = static_cast<int>(instance.puzzle->dominoes.size())}).puzzle);
      }
    }
    std::printf("%-14s   NYT  generated\n", level.data());
    std::map<std::string, double> shares = generated.percentages();
    for (const auto& [name, share] : real.percentages()) {
      std::printf("  %-12s %4.0f%% %9.0f%%\n", name.c_str(), share, shares[name]);
      EXPECT_NEAR(shares[name], share, 10) << level << ", " << name;
    }
  }
  EXPECT_GT(seed, 0);
}

}  // namespace
}  // namespace pips
