#include "backends/bidirectional/planner.h"

#include <cmath>

namespace pips::bidirectional {
namespace {

// All measured on generated boards of 12 to 28 dominoes.
constexpr Work kLongestBuild = 2e6;  // It fills under 32 MB.
constexpr Work kHopelessGuess = 16 * kLongestBuild;
constexpr double kGuessOverDrawing = 50;  // A large guess is worth drawing a few more orders.
constexpr int kMostDraws = 8;
constexpr double kBuildOverGuess = 3;  // A build is given up past these.
constexpr double kBuildOverBest = 2;
constexpr std::size_t kFreshTries = 3;  // The later ones are mutants.
// Each try saves less than the last. After n, another pays if the sweep takes 8 + 3 n^1.25 times as long as it does.
constexpr double kLeastSweepOverTry = 8;
constexpr double kMoreSweepOverTry = 3;
constexpr std::size_t kMostTries = 1000;

}  // namespace

Planner::Planner(const Relaxation& relaxation, double budget_scale)
    : relaxation_(relaxation),
      budget_scale_(budget_scale),
      orders_(relaxation),
      builder_(relaxation),
      forecaster_(relaxation) {
  draw_first_order();
}

// Each build that is given up doubles the next one's budget, so that a wrong guess costs a bounded factor.
void Planner::draw_first_order() {
  const Work before = orders_.spent();
  SiteOrders::Proposal proposal = orders_.fresh();
  for (int draw = 1; draw < kMostDraws && kGuessOverDrawing * (orders_.spent() - before) < proposal.build_work; ++draw)
    if (SiteOrders::Proposal other = orders_.fresh(); other.build_work < proposal.build_work)
      proposal = std::move(other);
  order_ = std::move(proposal.order);
  build_work_ = std::max(budget_scale_ * proposal.build_work, spent());
}

const Forecast& Planner::forecast() {
  if (!forecast_) forecast_ = forecaster_.forecast(diagram_, HUGE_VAL);
  return *forecast_;
}

bool Planner::is_hopeless() const {
  return !has_diagram() && (build_work_ > kHopelessGuess || spent() > 2 * kLongestBuild);
}

Work Planner::next_work() const { return std::min(has_diagram() ? 2 * build_work_ : build_work_, kLongestBuild); }

bool Planner::should_try() const {
  if (!has_diagram()) return true;
  const auto tries = static_cast<double>(tries_);
  return forecast_ && tries_ < kMostTries &&
         forecast_->work > budget_scale_ * next_work() *
                               (kLeastSweepOverTry + kMoreSweepOverTry * tries * std::sqrt(std::sqrt(tries)));
}

bool Planner::adopt_trial(Work build_work) {
  const std::array reach{find_reach(relaxation_, trial_, 0), find_reach(relaxation_, trial_, 1)};
  if (reach[0] + reach[1] < trial_.depth()) return false;
  reach_ = reach;
  build_work_ = build_work;
  std::swap(diagram_, trial_);
  return true;
}

bool Planner::try_order() {
  const Work before = builder_.spent();
  const Work most = std::min((has_diagram() ? kBuildOverBest : kBuildOverGuess) * build_work_, kLongestBuild);
  if (!has_diagram()) {
    if (builder_.build(order_, most, trial_) && adopt_trial(builder_.spent() - before)) return true;
    draw_first_order();
    return false;
  }
  SiteOrder order = tries_++ < kFreshTries ? orders_.fresh().order : orders_.mutant_of(order_);
  if (!builder_.build(order, most, trial_)) return false;
  Forecast own = forecaster_.forecast(trial_, forecast().work);
  const bool better = own.work < forecast_->work && adopt_trial(builder_.spent() - before);
  // A tie is a step across a plateau, from which the next mutants start.
  if (better || own.work == forecast_->work) order_ = std::move(order);
  if (better) forecast_ = std::move(own);
  return better;
}

}  // namespace pips::bidirectional
