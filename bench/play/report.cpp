// Times hints and grades on a folder of daily files, and sets the grades beside the files' levels.
#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <map>
#include <random>

#include "ir/support/format.h"
#include "pips/files.h"
#include "tools/lib/hints/grade.h"
#include "tools/render/hints/explain.h"
#include "tools/render/hints/hint.h"

namespace pips {
namespace {

constexpr std::array<std::string_view, 3> kLevelNames{"easy", "medium", "hard"};

void print_line(const std::string& line) { std::puts(line.c_str()); }

class Timings {
 public:
  // The best of three runs, in processor time.
  template <class Work>
  auto time(const std::string& name, const Work& work) {
    double best = 1e300;
    for (int run = 0;; ++run) {
      const std::clock_t start = std::clock();
      auto result = work();
      best = std::min(best, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
      if (run < 2) continue;
      times_.emplace_back(best, name);
      return result;
    }
  }

  void print(std::string_view title) {
    if (times_.empty()) return;
    std::ranges::sort(times_);
    print_line(format("{:<28}{:>6}{:>9.3f}{:>9.3f}{:>9.3f}  {}", title, times_.size(), times_[times_.size() / 2].first,
                      times_[(times_.size() * 99 - 1) / 100].first, times_.back().first, times_.back().second));
  }
  double last() const { return times_.back().first; }
  void add(double milliseconds, const std::string& name) { times_.emplace_back(milliseconds, name); }

 private:
  std::vector<std::pair<double, std::string>> times_;
};

struct Graded {
  std::size_t level;
  int dominoes;
  int grade;
};

// Half of the dominoes, wherever they happen to land.
Position careless_position(const Solution& solution, std::mt19937_64& random) {
  Solution places = solution;
  for (std::size_t index = places.size(); index > 1; --index) std::swap(places[index - 1], places[random() % index]);
  Position position(places.begin(), places.begin() + places.size() / 2);
  position.resize(places.size());
  return position;
}

// How many levels are guessed right by the commonest level among the other puzzles with the same features. Where
// there are none, the nearest size decides.
std::size_t guessed_right(const std::vector<Graded>& puzzles, bool by_size, bool by_grade) {
  std::size_t right = 0;
  for (const Graded& puzzle : puzzles) {
    std::map<int, std::array<int, 3>> votes_by_distance;
    for (const Graded& other : puzzles) {
      const int distance = (by_size ? 2 * std::abs(other.dominoes - puzzle.dominoes) : 0) +
                           (by_grade && other.grade != puzzle.grade ? 1 : 0);
      if (&other != &puzzle) ++votes_by_distance[distance][other.level];
    }
    if (votes_by_distance.empty()) continue;
    const std::array<int, 3>& votes = votes_by_distance.begin()->second;
    right += std::ranges::max_element(votes) == votes.begin() + puzzle.level ? 1 : 0;
  }
  return right;
}

void print_grades(const std::vector<Graded>& puzzles) {
  print_line(format("\n{:<10}{:>8}{:>8}{:>8}{:>8}", "level", "easy", "medium", "hard", "expert"));
  for (std::size_t level = 0; level < kLevelNames.size(); ++level) {
    std::array<int, 4> grades{};
    for (const Graded& puzzle : puzzles) grades.at(puzzle.grade) += puzzle.level == level ? 1 : 0;
    print_line(format("{:<10}{:>8}{:>8}{:>8}{:>8}", kLevelNames.at(level), grades[0], grades[1], grades[2], grades[3]));
  }
  print_line(format("\nLevels guessed right, of {}: {} from the grade, {} from the size, {} from both", puzzles.size(),
                    guessed_right(puzzles, false, true), guessed_right(puzzles, true, false),
                    guessed_right(puzzles, true, true)));

  std::array<int, 3> pairs{};
  for (const Graded& lower : puzzles)
    for (const Graded& higher : puzzles)
      if (lower.dominoes == higher.dominoes && lower.level < higher.level)
        ++pairs.at(higher.grade > lower.grade ? 0 : higher.grade == lower.grade ? 1 : 2);
  print_line(format("Pairs of one size and two levels: the grade agrees on {}, ties on {} and disagrees on {}",
                    pairs[0], pairs[1], pairs[2]));
}

void report_on(const std::vector<std::string>& inputs) {
  Timings hints;
  Timings slowest_hints;
  Timings mistakes;
  Timings explanations;
  Timings grades;
  std::vector<Graded> graded;
  std::mt19937_64 random(1);
  for (const std::string& path : expand_inputs(inputs)) {
    for (const Instance& instance : read_input(path).instances) {
      const Puzzle& puzzle = instance.need_puzzle();
      const std::optional<Grading> grading = grades.time(instance.name, [&] { return grade_puzzle(puzzle); });
      if (!grading) continue;
      if (const auto* level = std::ranges::find(kLevelNames, instance.level); level != kLevelNames.end())
        graded.push_back({static_cast<std::size_t>(level - kLevelNames.begin()),
                          static_cast<int>(puzzle.dominoes.size()), static_cast<int>(grading->grade())});
      explanations.time(instance.name, [&] { return explain(puzzle); });

      Position position(puzzle.dominoes.size());
      Solution solution(puzzle.dominoes.size());
      double slowest = 0;
      while (const std::optional<Move> move =
                 hints.time(instance.name, [&] { return give_hint(puzzle, position).move; })) {
        position[move->domino] = solution[move->domino] = move->cells;
        slowest = std::max(slowest, hints.last());
      }
      slowest_hints.add(slowest, instance.name);
      position = careless_position(solution, random);
      mistakes.time(instance.name, [&] { return give_hint(puzzle, position); });
    }
  }
  print_line(format("{:<28}{:>6}{:>9}{:>9}{:>9}", "milliseconds", "runs", "median", "99%", "worst"));
  hints.print("every hint");
  slowest_hints.print("each puzzle's slowest hint");
  mistakes.print("half placed at random");
  explanations.print("explain");
  grades.print("grade");
  if (!graded.empty()) print_grades(graded);
}

}  // namespace
}  // namespace pips

int main(int count, char** arguments) {
  try {
    if (count < 2) throw std::runtime_error("give puzzle files or folders");
    pips::report_on({arguments + 1, arguments + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "pips-play-report: %s\n", error.what());
    return 2;
  }
}
