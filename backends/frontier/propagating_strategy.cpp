#include "backends/frontier/frontier.h"
#include "backends/frontier/order_search.h"
#include "backends/frontier/sweeper.h"

namespace pips::frontier {
namespace {

// Starts with an order that each layer ranks for itself, which costs nothing and is seldom bad. But where it is bad it
// is so by tens of times. So as a search proves long, it probes orders from the planner, and starts again on a better.
class PropagatingStrategy : public Sweeper {
 public:
  explicit PropagatingStrategy(Problem& problem) : Sweeper(problem) {
    standing_.outcome.strategy = "propagating-frontier";
    standing_.next = kWorkPerEntryPacked * static_cast<double>(problem.survey.entry_count());
    standing_.left = kFirstForecastOverSetUp * standing_.next;
  }

  void advance(Work work, std::size_t memory) override {
    const Work until = standing_.spent + work;
    if (!packing_) {
      if (!packing_.emplace(problem_.survey).fits()) return retire();
      standing_.spent += standing_.next;
      restart(spec_for({}));
    }
    do {
      if (wants_plan_) {
        plan();
      } else if (!step(memory)) {
        return;
      }
      measure();
      budget_ = scaled(orders_ ? orders_->next_work()
                               : OrderSearch::first_work(problem_.survey, packing_->likely_depth() * state_work()));
      wants_plan_ = should_plan();
      standing_.next = (wants_plan_ ? budget_ : next_work()) / threads();
    } while (standing_.spent + standing_.next <= until && !problem_.request.stop.reached());
  }

 private:
  // All measured on boards of 14 to 28 dominoes, queens, Langford pairs, magic squares and pentominoes.
  static constexpr Work kWorkPerEntryPacked = 5;
  static constexpr double kFirstForecastOverSetUp = 6;
  static constexpr double kPeakDepth = 0.6;       // Of the whole.
  static constexpr double kHardlyMerged = 0.99;   // States for each arrival.
  static constexpr double kMergingDoublings = 3;  // Of the arrivals for each state, over the whole depth.
  static constexpr Work kWorkBeforeProbing = 1e6;
  static constexpr Work kLastProbe = 2e7;  // Drawing a sample reads the whole layer.
  static constexpr double kSpentOverProbing = 8;
  static constexpr double kLeastSample = 64;       // States.
  static constexpr double kForecastOverSpent = 3;  // Below it, starting again cannot pay.
  // The first four variants save two thirds of a board's work, and each later round saves less.
  static constexpr double kFirstForecastOverPlan = 6;
  // That ratio grows so much with each round, and up to so much more if its orders were worse.
  static constexpr double kReluctance = 1.1;
  static constexpr double kMostReluctance = 2;
  static constexpr double kLeastForecastOverPlan = 2;  // However many threads wait for it.
  static constexpr double kPlanningOverSweeping = 20;
  static constexpr double kClearlyBetter = 0.85;  // Past the noise of a careful estimate,
  static constexpr double kRoughlyBetter = 0.5;   // and of a rough one.

  using Order = OrderSearch::Order;

  std::unique_ptr<Spec> spec_for(Order order) const {
    return std::make_unique<Propagating>(*packing_, problem_.instructions, std::move(order));
  }

  // Where the options differ in length, a sweep that has passed the likely depth may have as far again to go.
  double layers_left() const {
    return std::max(std::abs(packing_->likely_depth() - static_cast<double>(sweep_->top().depth)), 1.0);
  }
  Work state_work() const { return next_work() / static_cast<double>(sweep_->top().states()); }

  void measure() {
    const Layer& top = sweep_->top();
    const auto states = static_cast<double>(top.states());
    const double layers = layers_left();
    if (has_cut()) return forecast_sweep(0, layers);
    merged_ = (merged_ + static_cast<double>(last_.states + 1) / (last_.arrivals + 1)) / 2;
    const Work soon = sweep_->work() + next_work();
    const double width = soon / kSpentOverProbing / layers / state_work();
    if (soon >= next_probe_ && width >= scaled(kLeastSample) && states > scaled(4 * width)) {
      growth_ = probe_ahead(width);
      next_probe_ = soon < kLastProbe ? 4 * soon : HUGE_VAL;
    }
    Work guess = 0;
    if (top.depth < growth_.size()) {
      double ahead = states;
      double merged = merged_;
      const double fading = merged_ < kHardlyMerged ? rough_exp2(-kMergingDoublings / packing_->likely_depth()) : 1;
      for (const Growth& layer : std::span(growth_).subspan(top.depth)) {
        guess += ahead * layer.work;
        ahead = std::min(ahead * std::min(layer.arrivals * (merged *= fading), layer.states), 1e200);
      }
    } else {
      // Layers tend to grow ever more slowly until past the middle.
      const double to_peak = std::max(kPeakDepth * packing_->likely_depth() - static_cast<double>(top.depth), 0.0);
      const double growth = rough_log2(states + 1) / static_cast<double>(top.depth + 1);
      guess = std::min(next_work() * layers * rough_exp2(growth * to_peak / 2) / 2, left_at_restart_);
    }
    if (soon > promised_) promised_ = HUGE_VAL;
    forecast_sweep(std::min(guess, promised_ - sweep_->work()), layers);
  }

  bool should_plan() const {
    return !growth_.empty() && !has_cut() && left_ > scaled(kForecastOverSpent) * sweep_->work() &&
           left_ > forecast_over_plan_ * budget_ && *standing_.left > kLeastForecastOverPlan * budget_ &&
           budget_ < kPlanningOverSweeping * (sweep_->work() + next_work());
  }

  // One round. It starts the sweep again if an order promises to end sooner than the present one will.
  void plan() {
    const Work before = orders_ ? orders_->spent() : 0;
    if (!orders_) orders_.emplace(problem_, *packing_);
    auto [order, work_over_present, work] = orders_->improve(order_);
    standing_.spent += orders_->spent() - before;
    promised_ = work;
    forecast_over_plan_ *= kReluctance * std::clamp(work_over_present, 1.0, kMostReluctance);
    if (work_over_present >= (work == HUGE_VAL ? kRoughlyBetter : kClearlyBetter) * left_ / (left_ + sweep_->work()))
      return;
    order_ = std::move(order);
    left_at_restart_ = left_;
    restart(spec_for(order_));
    growth_.clear();
    next_probe_ = scaled(kWorkBeforeProbing);
  }

  std::optional<Packing> packing_;
  std::optional<OrderSearch> orders_;
  Order order_;
  Work left_at_restart_ = HUGE_VAL;
  Work promised_ =
      HUGE_VAL;  // By the last round, for the whole sweep. It sees more of the merging than `measure` does.
  std::vector<Growth> growth_;  // [depth], from the last probe.
  double merged_ = 1;           // States for each arrival, of late.
  Work next_probe_ = scaled(kWorkBeforeProbing);
  bool wants_plan_ = false;
  Work budget_ = 0;  // For the next round.
  double forecast_over_plan_ = kFirstForecastOverPlan;
};

}  // namespace

std::unique_ptr<Strategy> propagating_strategy(Problem& problem) {
  return std::make_unique<PropagatingStrategy>(problem);
}

}  // namespace pips::frontier
