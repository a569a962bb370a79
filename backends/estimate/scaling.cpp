#include "backends/estimate/scaling.h"

#include <bit>
#include <cmath>

#include "backends/support/linear_system.h"

namespace pips::estimation {
namespace {

// Measured on boards of 20 to 55 dominoes, permanents and Latin squares.
constexpr int kMostRounds = 1000;
constexpr double kSettledChange = 0.003;  // Of a multiplier's logarithm, in one round.
constexpr Work kWorkPerTerm = 4;
// Of a logarithm. Multipliers run off to infinity where some option is in no fractional solution.
constexpr double kLargestLog = 60;
constexpr double kLeastLeftOut = 0.02;  // Of an option's share. Short cycles drive some shares to 1 that are not.

}  // namespace

Scaling::Scaling(Problem& problem, Work most_work) {
  const Survey& survey = problem.survey;
  const LinearSystem system(problem);
  // Options that exclude each other share out one choice. Any other is a coin of its own, which its odds never pass.
  std::vector<std::uint8_t> is_coin(survey.option_count());
  std::vector<Word> shared;  // Options on several items that take one.
  for (Word option = 0; option < is_coin.size(); ++option) {
    odds.push_back(survey.copies(option));
    const auto choices = std::ranges::count_if(problem.incidence().rows[option],
                                               [&](Entry entry) { return survey.item(entry.item).takes_one(); });
    is_coin[option] = choices == 0;
    if (choices > 1) shared.push_back(option);
  }

  std::vector<double> constraint_logs(system.ranges.size());
  std::vector<double> bethe(odds.size(), 1);
  double largest_change = HUGE_VAL;
  for (int round = 0; round < kMostRounds && largest_change > kSettledChange && spent < most_work; ++round) {
    poll_stop();
    largest_change = 0;
    for (const Word option : round == 0 ? std::span<const Word>() : shared) {
      const double factor = 1 / std::sqrt(std::max(1 - odds[option], kLeastLeftOut) * bethe[option]);  // Half way.
      odds[option] *= factor;
      bethe[option] *= factor;
    }
    for (std::size_t constraint = 0; constraint < constraint_logs.size(); ++constraint) {
      const auto [low, high] = system.ranges[constraint];
      double& log = constraint_logs[constraint];
      // An item that may go unused has that as one more choice.
      const bool at_most_one = low == 0 && high == 1;
      double total = at_most_one ? std::exp(log) : 1e-300;
      double squares = total;
      for (const auto [option, coefficient] : system.of_constraint[constraint]) {
        const double share = is_coin[option] != 0 ? odds[option] / (1 + odds[option]) : odds[option];
        total += coefficient * share;
        squares += coefficient * coefficient * share;
      }
      const auto step_to = [&](double target) { return std::log((target + 1e-9) / total) * total / squares; };
      const double step = at_most_one ? step_to(1) : std::min(std::max(-log, step_to(low)), step_to(high));
      const double change = std::clamp(log + step, -kLargestLog, kLargestLog) - log;
      const double factor = std::exp(change);
      for (const auto [option, coefficient] : system.of_constraint[constraint])
        odds[option] *= coefficient == 1 ? factor : std::exp(change * coefficient);
      log += change;
      largest_change = std::max(largest_change, std::abs(change));
    }
    spent += kWorkPerTerm * static_cast<double>(system.of_option.total());
  }

  logs.resize(survey.item_count());
  for (std::size_t constraint = 0; constraint < constraint_logs.size(); ++constraint) {
    const Word item = system.items[constraint];
    logs[item] = constraint_logs[constraint] / std::bit_ceil(static_cast<Word>(survey.item(item).most));
  }
  for (Word option = 0; option < odds.size(); ++option) {
    double sum = 0;
    for (const auto [constraint, coefficient] : system.of_option[option])
      if (system.ranges[constraint].low == system.ranges[constraint].high)
        sum += coefficient * constraint_logs[constraint];
    tilts.push_back(std::exp(std::clamp(sum, -2 * kLargestLog, 2 * kLargestLog)));
    odds[option] = std::isfinite(odds[option]) ? std::clamp(odds[option], 1e-30, 1e30) : 1;
    shares.push_back(is_coin[option] != 0 ? odds[option] / (1 + odds[option]) : odds[option]);
  }
}

}  // namespace pips::estimation
