#include "backends/estimate/scaling.h"

#include <cmath>

#include "backends/support/linear_system.h"

namespace pips::estimation {
namespace {

// Measured on boards of 20 to 55 dominoes, permanents and Latin squares.
constexpr int kMostRounds = 60;
constexpr double kSettledChange = 0.003;  // Of a multiplier's logarithm, in one round.
constexpr Work kWorkPerTerm = 4;
// Of a logarithm. Multipliers run off to infinity where some option is in no fractional solution.
constexpr double kLargestLog = 12;

// The multipliers alone take each open item to have all its options to choose from, though its neighbors will use up
// many. That would overrate states that have closed fewer items. The Bethe approximation says by how much.
void add_bethe_terms(const LinearSystem& system, std::span<const double> odds, std::span<double> logs) {
  const auto is_required = [&](LinearSystem::Term term) {
    return term.coefficient == 1 && system.ranges[term.index].low == 1 && system.ranges[term.index].high == 1;
  };
  for (Word option = 0; option < odds.size(); ++option) {
    const auto items = static_cast<double>(std::ranges::count_if(system.of_option[option], is_required));
    if (items < 2 || !(odds[option] < 1)) continue;
    const double each = -(1 - odds[option]) * std::log1p(-odds[option]) * (items - 1) / items;
    for (const LinearSystem::Term term : system.of_option[option]) logs[term.index] += is_required(term) ? each : 0;
  }
}

}  // namespace

Scaling::Scaling(Problem& problem, Work most_work) {
  const Survey& survey = problem.survey;
  const LinearSystem system(problem);
  // Options that exclude each other share out one choice. Any other is a coin of its own, which its odds never pass.
  std::vector<std::uint8_t> is_coin(survey.option_count());
  for (Word option = 0; option < is_coin.size(); ++option) {
    odds.push_back(survey.copies(option));
    is_coin[option] = std::ranges::none_of(problem.incidence().rows[option],
                                           [&](Entry entry) { return survey.item(entry.item).takes_one(); });
  }

  std::vector<double> logs(system.ranges.size());
  double largest_change = HUGE_VAL;
  for (int round = 0; round < kMostRounds && largest_change > kSettledChange && spent < most_work; ++round) {
    poll_stop();
    largest_change = 0;
    for (std::size_t constraint = 0; constraint < logs.size(); ++constraint) {
      const auto [low, high] = system.ranges[constraint];
      double& log = logs[constraint];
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

  add_bethe_terms(system, odds, logs);
  for (Word option = 0; option < odds.size(); ++option) {
    double sum = 0;
    for (const auto [constraint, coefficient] : system.of_option[option])
      if (system.ranges[constraint].low == system.ranges[constraint].high) sum += coefficient * logs[constraint];
    tilts.push_back(std::exp(std::clamp(sum, -4 * kLargestLog, 4 * kLargestLog)));
    odds[option] = std::isfinite(odds[option]) ? std::clamp(odds[option], 1e-30, 1e30) : 1;
  }
}

}  // namespace pips::estimation
