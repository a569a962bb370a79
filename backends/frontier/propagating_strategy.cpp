#include "backends/frontier/frontier.h"
#include "backends/frontier/planner.h"
#include "backends/frontier/propagating.h"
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
      standing_.next = next_work();
      wants_plan_ = should_plan();
      if (wants_plan_) standing_.next = budget_ = planning_budget();
    } while (standing_.spent + standing_.next <= until && !problem_.request.stop.reached());
  }

 private:
  // All measured on boards of 14 to 28 dominoes, queens, Langford pairs, magic squares and pentominoes.
  static constexpr Work kWorkPerEntryPacked = 5;
  static constexpr double kFirstForecastOverSetUp = 6;
  static constexpr double kPeakDepth = 0.6;  // Of the whole.
  static constexpr Work kWorkBeforeProbing = 1e6;
  static constexpr Work kLastProbe = 2e7;  // Drawing a sample reads the whole layer.
  static constexpr double kSpentOverProbing = 8;
  static constexpr double kLeastSample = 64;        // States.
  static constexpr double kForecastOverSpent = 30;  // Below it, starting again cannot pay.
  static constexpr double kForecastOverPlanning = 40;
  static constexpr double kPlanningOverSweeping = 4;
  static constexpr double kPlanOverSetUp = 12;  // Of the planner.
  static constexpr double kPlanOverLastPlan = 4;
  static constexpr std::size_t kVariantBeam = 4;
  static constexpr double kPathsAsStates = 0.65;    // An exponent. The more paths there are, the more of them merge.
  static constexpr double kClearlyBetter = 0.75;    // In that measure, past the noise of a probe.
  static constexpr double kRankedMergesLess = 1.3;  // Than a fixed order with as many paths.

  using Order = std::vector<Word>;  // Of the required items. If empty, each layer ranks them.

  std::unique_ptr<Spec> spec_for(Order order) const {
    return std::make_unique<Propagating>(*packing_, problem_.instructions, std::move(order));
  }

  double layers_left() const {
    return std::max(packing_->likely_depth() - static_cast<double>(sweep_->top().depth), 1.0);
  }
  // The states that a probe of so many layers can keep in each, for so much work.
  double affordable_width(Work work, double layers) const {
    return work / layers / (next_work() / static_cast<double>(sweep_->top().states()));
  }

  void measure() {
    const Layer& top = sweep_->top();
    const auto states = static_cast<double>(top.states());
    const double layers = layers_left();
    if (left_after_cuts()) return forecast_sweep(std::max(*standing_.left - standing_.next, 0.0), layers);
    merged_ = (merged_ + static_cast<double>(last_.states + 1) / (last_.arrivals + 1)) / 2;
    const Work soon = sweep_->work() + next_work();
    const double width = affordable_width(soon / kSpentOverProbing, layers);
    if (soon >= next_probe_ && width >= scaled(kLeastSample) && states > scaled(4 * width)) {
      growth_.assign(top.depth, {});
      std::ranges::copy(probe(*spec_, top, static_cast<std::size_t>(width) + 1), std::back_inserter(growth_));
      next_probe_ = soon < kLastProbe ? 4 * soon : HUGE_VAL;
    }
    Work guess = 0;
    if (top.depth < growth_.size()) {
      double ahead = states;
      for (const Growth& layer : std::span(growth_).subspan(top.depth)) {
        guess += ahead * layer.work / threads();
        ahead = std::min(ahead * std::min(layer.arrivals * merged_, layer.states), 1e200);
      }
    } else {
      // Layers tend to grow ever more slowly until past the middle.
      const double to_peak = std::max(kPeakDepth * packing_->likely_depth() - static_cast<double>(top.depth), 0.0);
      const double growth = rough_log2(states + 1) / static_cast<double>(top.depth + 1);
      guess = next_work() * layers * rough_exp2(growth * to_peak / 2) / 2;
    }
    forecast_sweep(guess, layers);
  }

  Work planning_budget() const {
    return std::min(*standing_.left / kForecastOverPlanning, kPlanningOverSweeping * (sweep_->work() + standing_.next));
  }

  bool should_plan() const {
    return !growth_.empty() && !left_after_cuts() && *standing_.left > scaled(kForecastOverSpent) * sweep_->work() &&
           planning_budget() >
               std::max(kPlanOverLastPlan * budget_, scaled(kPlanOverSetUp) * Planner::first_work(problem_.survey));
  }

  // In proportion to the work that the order looks like taking.
  double score(const Order& order, double width) {
    const std::unique_ptr<Spec> spec = spec_for(order);
    double total = 0;
    double path_bits = 0;
    for (const Growth& layer : probe(*spec, spec->root(), static_cast<std::size_t>(std::max(width, kLeastSample)))) {
      total += rough_exp2(kPathsAsStates * path_bits) * layer.work;
      path_bits += rough_log2(layer.states + 1e-9);
    }
    return order.empty() ? kRankedMergesLess * total : total;
  }

  // An item that the planner passes over is closed by those before it.
  Order order_of(const StaticOrder& planned) const {
    Order order;
    std::vector<std::uint8_t> listed(packing_->tables().required_items);
    for (const ItemId item : planned.items)
      if (problem_.survey.item(item).kind == ItemKind::required)
        listed[order.emplace_back(packing_->number_of(item))] = 1;
    for (Word item = 0; item < listed.size(); ++item)
      if (listed[item] == 0) order.push_back(item);
    return order;
  }

  // Small probes of many orders, and then large ones of the best.
  void plan() {
    const Work budget = budget_;
    const Work until = standing_.spent + budget;
    if (!planner_) standing_.spent += planner_.emplace(problem_).spent();
    const double width = affordable_width(budget / 8, packing_->likely_depth());
    const double small_width = std::min(width, 16 * std::sqrt(width));
    std::vector<std::pair<double, Order>> tried;
    const auto try_order = [&](const auto& make) {
      const Work before = planner_->spent();
      Order order = order_of(make());
      standing_.spent += planner_->spent() - before;
      tried.emplace_back(score(order, small_width), std::move(order));
    };
    try_order([&] {
      do planner_->improve();
      while (planner_->next_work() < budget / 4 && !problem_.request.stop.reached());
      return planner_->best();
    });
    while (standing_.spent < until - budget / 3 && !problem_.request.stop.reached())
      try_order([&] { return planner_->variant(kVariantBeam); });
    std::ranges::sort(tried);
    tried.resize(std::min<std::size_t>(tried.size(), 1 + tried.size() / 8));
    tried.resize(std::min<std::size_t>(tried.size(), 3));
    for (auto& [cost, order] : tried) cost = score(order, width);
    auto& [cost, order] = *std::ranges::min_element(tried);
    const double own = score(order_, width);
    if (cost >= kClearlyBetter * own) return;
    restart(spec_for(order_ = std::move(order)));
    growth_.clear();
    next_probe_ = scaled(kWorkBeforeProbing);
  }

  std::optional<Packing> packing_;
  std::optional<Planner> planner_;
  Order order_;
  std::vector<Growth> growth_;  // [depth], from the last probe.
  double merged_ = 1;           // States for each arrival, of late.
  Work next_probe_ = scaled(kWorkBeforeProbing);
  bool wants_plan_ = false;
  Work budget_ = 0;  // For the last plan, or the one that is wanted.
};

}  // namespace

std::unique_ptr<Strategy> propagating_strategy(Problem& problem) {
  return std::make_unique<PropagatingStrategy>(problem);
}

}  // namespace pips::frontier
