#include "backends/estimate/interval.h"

#include <numbers>

namespace pips::estimation {
namespace {

// Of a logarithm: more than rounding adds up to in a run, so that runs that all agree still have the truth between.
constexpr double kRoundingError = 1e-9;
// By Markov's inequality, no unbiased estimate is so many times too high more than 2.5% of the time.
constexpr double kMarkovFactor = 40;
// A few dozen skewed runs mostly understate their variance: on boards of 24 to 28 dominoes, Student's own interval
// held the count 88% of the time.
constexpr double kReachOverStudent = 1.3;
constexpr double kFewReached = 5;
constexpr double kVarianceIfAllFail = 12;  // Of the logarithms. Measured on boards of 120 dominoes.

// Student's t at 97.5%. Within 2% of the tables from one degree of freedom up.
double t_quantile(double degrees) {
  const double inverse = 1 / std::max(degrees, 1.0);
  return 1.96 + inverse * (2.4 + inverse * (2.4 + inverse * inverse * 0.9 + inverse * 5.05));
}

Count count_from_log(double log) {
  constexpr double kMantissaBits = 52;
  const double bits = log / std::numbers::ln2;
  const auto shift = static_cast<std::size_t>(std::max(bits - kMantissaBits, 0.0));
  std::vector<std::uint64_t> unit(shift / 64 + 1);
  unit.back() = std::uint64_t{1} << shift % 64;
  return Count::from_limbs(unit) * static_cast<std::uint64_t>(std::round(std::exp2(bits - static_cast<double>(shift))));
}

}  // namespace

Spread::Spread(std::span<const Run> runs) {
  double sum = 0;
  for (const Run& run : runs) {
    if (run.log == -HUGE_VAL) continue;
    ++count;
    sum += run.log;
  }
  if (count != 0) mean = sum / count;
  for (const Run& run : runs)
    if (run.log != -HUGE_VAL) variance += (run.log - mean) * (run.log - mean) / std::max(count - 1, 1.0);
}

// Runs are skewed: most fall a little short, and a rare one is far over. So the interval is even on a logarithmic
// scale. Where the runs differ by orders of magnitude, the rare ones have likely not come yet, and it is widened
// to take in Cox's interval for the mean of a log-normal.
std::optional<Estimate> combine(std::span<const Run> runs, const Count& known) {
  double widths = 0;
  double log = -HUGE_VAL;
  for (const Run& run : runs) widths += run.width;
  for (const Run& run : runs) log = log_sum(log, run.log + std::log(run.width / widths));
  if (runs.size() < 2 || !std::isfinite(log)) return std::nullopt;

  double squared_weights = 0;
  double variance = 0;  // Of the mean, over its square.
  for (const Run& run : runs) {
    const double weight = run.width / widths;
    const double error = weight * std::expm1(run.log - log);
    squared_weights += weight * weight;
    variance += error * error / (1 - weight);
  }
  const double degrees = 1 / squared_weights - 1;
  const double reach = kReachOverStudent * t_quantile(degrees) * std::sqrt(variance) + kRoundingError;

  // The later half, which are the widest, and any before them that are about as wide.
  std::size_t first = runs.size() < 8 ? 0 : runs.size() / 2;
  while (first > 0 && 2 * runs[first - 1].width > runs.back().width) --first;
  const std::span<const Run> late = runs.subspan(first);
  Spread spread(late);
  // The few that reached a solution cannot show how far apart they might have been.
  if (spread.count < kFewReached) {
    const double failed = 1 - spread.count / static_cast<double>(late.size());
    spread.variance = std::max(spread.variance, kVarianceIfAllFail * failed);
    if (spread.count == 0) spread.mean = log;
    spread.count = std::max(spread.count, 1.0);
  }
  double low = log - reach;
  double high = log + reach;
  if (spread.variance > 1) {
    const double reached = std::log(spread.count / static_cast<double>(late.size()));
    const double middle = reached + spread.mean + spread.variance / 2;
    const double cox_reach =
        t_quantile(degrees) * std::sqrt(spread.variance * (1 + spread.variance / 2) / spread.count);
    low = std::min(low, middle - cox_reach);
    high = std::clamp(middle + cox_reach, high, high + 2 * t_quantile(degrees) * std::sqrt(spread.variance));
  }
  low = std::max(low, log - std::log(kMarkovFactor));
  const auto whole = [&](double value) { return std::max({count_from_log(value), known, Count(1)}); };
  return Estimate{whole(log), whole(low), whole(high), runs.size()};
}

}  // namespace pips::estimation
