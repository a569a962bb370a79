#include <numeric>

#include "backends/frontier/fixed_order.h"
#include "backends/frontier/frontier.h"
#include "backends/frontier/sweeper.h"

namespace pips::frontier {
namespace {

// Plans and sweeps by turns. The sweep measures how fast states grow with the planner's widths, and that tells both
// how much work is left and how much more planning it is worth.
class FixedOrderStrategy : public Sweeper {
 public:
  explicit FixedOrderStrategy(Problem& problem)
      : Sweeper(problem), setup_work_(Planner::first_work(problem.survey) / 2) {
    standing_.outcome.strategy = "frontier";
    standing_.next = 3 * setup_work_;
    standing_.left = left_ = kFirstForecastOverSetUp * standing_.next;
  }

  void advance(Work work, std::size_t memory) override {
    if (!planner_ && !problem_.can_afford(kBytesPerEntry)) return retire();
    Work until = standing_.spent + work;
    do {
      if (!planner_) {
        standing_.spent += planner_.emplace(problem_).spent();
        adopt_order();
      } else if (should_plan()) {
        const Work before = standing_.spent;
        plan();
        // A long round uses up many turns, and only a sweep can show what its order is worth.
        if (const Work round = standing_.spent - before; round > scaled(kLongRound) && sweep_ && sweep_->work() == 0)
          until = std::max(until, standing_.spent + kTrialOverRound * round);
      } else if (step(memory)) {
        measure();
      }
      if (standing_.outcome.status != Status::stopped || standing_.retired) return;
      standing_.next = should_plan() ? planner_->next_work() : next_step_work() / threads();
    } while (standing_.spent + standing_.next <= until && (++polls_ % 16 != 0 || !problem_.request.stop.reached()));
  }

 private:
  // All measured on the kinds of cover in docs/performance.md.
  static constexpr double kFirstForecastOverSetUp = 4;
  static constexpr double kForecastOverPlanning = 6;  // A round often halves the work, and may do nothing.
  static constexpr double kPlanningOverSweeping = 2;  // Only the sweep can show that the forecast is too high.
  static constexpr double kSpentOverProbing = 6;
  static constexpr double kLeastSample = 32;        // States.
  static constexpr double kGrowthPastProbe = 1.02;  // A sample dies out long before its layers do.
  static constexpr double kForecastOverProbing = 200;
  static constexpr double kPriorBits = 2;  // What the guess that a bit doubles the states counts for, against a layer.
  static constexpr std::size_t kBytesPerEntry = 80;  // For its tables.
  static constexpr double kTrustOverLeveling = 2;
  static constexpr double kTrustOverMerging = 2.5;
  static constexpr Work kLongRound = 3e6;  // Of planning. A trial after a shorter one misleads (killer Sudoku).
  static constexpr double kTrialOverRound = 0.5;
  static constexpr Work kWorthSampling = 1e6;
  static constexpr Work kWorkPerStep = 200;
  static constexpr Work kWorkPerState = 8;
  static constexpr Work kWorkPerOption = 0.2;

  bool should_plan() const {
    const Work planned = planner_->spent() + planner_->next_work();
    return !sweep_ || (planned * scaled(kForecastOverPlanning) < left_ &&
                       planned < kPlanningOverSweeping * standing_.spent + 8 * setup_work_ - 2 * planner_->spent());
  }

  // One step may have hundreds of times the children of the last, and a layer cannot pause.
  Work next_step_work() {
    const Layer& top = sweep_->top();
    const double inputs = sweep_->inputs_left(top);
    const Work most = spec_->work(top, inputs, inputs * static_cast<double>(spec_->most_children(top)));
    if (has_cut() || most < scaled(kWorthSampling)) return next_work();
    return sweep_->sample_work();
  }

  void plan() {
    const Work before = planner_->spent();
    const bool better = planner_->improve();
    standing_.spent += planner_->spent() - before;
    if (!sweep_) return better ? adopt_order() : give_up();
    const Layer& first = sweep_->pending().front();
    if (planner_->best().cost < order_.cost && forecast(planner_->best(), 0, 1, {}) + scaled(setup_work_) <
                                                   forecast(order_, first.depth, sweep_->inputs_left(first), {}))
      adopt_order();
  }

  void adopt_order() {
    order_ = planner_->best();
    standing_.spent += setup_work_;
    const Fields fields(problem_.survey, problem_.incidence(), order_);
    if (fields.hopeless) return settle(0);
    if (fields.row_words > kMostRowWords) {
      if (!sweep_) set_left(forecast(order_, 0, 1, {}));
      return;
    }
    restart(std::make_unique<FixedOrder>(StepTables(problem_.survey, order_, fields), problem_.instructions,
                                         problem_.request.budget_scale));
    growth_.clear();
    state_bits_.clear();
    widest_ahead_.resize(order_.widths.size());
    std::partial_sum(order_.widths.rbegin(), order_.widths.rend(), widest_ahead_.rbegin(), std::ranges::max);
    next_forecast_ = next_probe_ = widest_ = path_bits_ = 0;
    guess_ = forecast(order_, 0, 1, {});
    forecast_sweep(guess_, static_cast<double>(order_.steps.size() + 1));
  }

  // The states show how many the frontier has room for, at its widest, once they have merged or have stopped growing.
  void calibrate(const Layer& top) {
    path_bits_ += rough_log2((last_.arrivals + 1) / (last_.inputs + 1));
    const double bits = state_bits_.emplace_back(rough_log2(static_cast<double>(top.states())));
    if (top.depth >= order_.widths.size()) return;
    const double width = order_.widths[top.depth];
    if (width < 0.9 * std::min<double>(widest_, widest_ahead_[top.depth])) return;
    widest_ = std::max(widest_, width);
    const double halfway = state_bits_[(state_bits_.size() - 1) / 2];
    const double leveled = kTrustOverLeveling * (2 * halfway - bits - kPriorBits) / (halfway + 1);
    const double merged = kTrustOverMerging * (path_bits_ - bits) / (path_bits_ + kPriorBits);
    const double trust = std::clamp(std::max(leveled, merged), 0.0, 1.0);
    const double measured = (bits + kPriorBits) / (width + kPriorBits);
    doublings_per_bit_ = trust * measured + (1 - trust) * std::max(measured, 1.0);
  }

  void measure() {
    const Layer& top = sweep_->top();
    if (!has_cut()) calibrate(top);
    if (standing_.spent < next_forecast_) return;
    const auto steps = static_cast<double>(order_.steps.size() + 1 - top.depth);
    // Where a step has very many options, a state has very many children.
    const Work state_work = 4 * kWorkPerState + kWorkPerOption * static_cast<double>(order_.steps.total()) /
                                                    static_cast<double>(order_.steps.size() + 1);
    const double width = (standing_.spent / scaled(kSpentOverProbing) / steps - kWorkPerStep) / state_work;
    if (standing_.spent >= next_probe_ && width >= kLeastSample && top.states() > 1 &&
        guess_ > scaled(kForecastOverProbing) * width * steps * kWorkPerState) {
      growth_ = probe_ahead(width);
      growth_.resize(order_.steps.size() + 1, {kGrowthPastProbe, kGrowthPastProbe, kWorkPerState});
      probed_from_ = top.depth;
      next_probe_ = 4 * standing_.spent;
    }
    next_forecast_ = standing_.spent + 8 * kWorkPerState * steps;
    const Layer& first = sweep_->pending().front();
    guess_ = forecast(order_, first.depth, sweep_->inputs_left(first),
                      first.depth >= probed_from_ ? growth_ : std::span<const Growth>());
    forecast_sweep(guess_, steps);
  }

  // The states can outgrow neither the paths to them nor the room on the frontier.
  Work forecast(const StaticOrder& order, std::size_t depth, double states, std::span<const Growth> growth) const {
    Work total = 0;
    for (std::size_t step = depth; step < order.widths.size(); ++step) {
      const auto options = static_cast<double>(order.steps[step].size());
      const Growth each =
          growth.empty() ? Growth{0, options + 1, kWorkPerState + kWorkPerOption * options} : growth[step];
      total += kWorkPerStep + states * each.work;
      if (step + 1 < order.widths.size())
        states = std::min(states * each.states, rough_exp2(doublings_per_bit_ * order.widths[step + 1]));
    }
    return total;
  }

  const Work setup_work_;
  std::optional<Planner> planner_;
  StaticOrder order_;
  double doublings_per_bit_ = 1;  // Of the states, for each bit of the planner's widths.
  Work guess_ = 0;                // At the work that is left.
  double widest_ = 0;
  std::vector<double> state_bits_;   // [step]: the logarithm of the states after it.
  std::vector<float> widest_ahead_;  // [step]: of its width and the later ones.
  double path_bits_ = 0;             // The logarithm of the number of paths to the top layer.
  std::vector<Growth> growth_;       // [step], from the last probe.
  std::size_t probed_from_ = 0;
  Work next_probe_ = 0;
  Work next_forecast_ = 0;
  unsigned polls_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> fixed_order_strategy(Problem& problem) {
  return std::make_unique<FixedOrderStrategy>(problem);
}

}  // namespace pips::frontier
