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
  static constexpr double kPeakDepth = 0.6;       // Of the whole.
  static constexpr double kHardlyMerged = 0.99;   // States for each arrival.
  static constexpr double kMergingDoublings = 3;  // Of the arrivals for each state, over the whole depth.
  static constexpr Work kWorkBeforeProbing = 1e6;
  static constexpr Work kLastProbe = 2e7;  // Drawing a sample reads the whole layer.
  static constexpr double kSpentOverProbing = 8;
  static constexpr double kLeastSample = 64;        // States.
  static constexpr double kForecastOverSpent = 10;  // Below it, starting again cannot pay.
  static constexpr double kForecastOverPlanning = 25;
  static constexpr double kLeastForecastOverPlanning = 3;  // However many threads wait for it.
  static constexpr double kPlanningOverSweeping = 12;
  static constexpr double kPlanOverSetUp = 12;  // Of the planner.
  static constexpr double kPlanOverLastPlan = 3;
  static constexpr std::size_t kLeastBeam = 4;
  static constexpr std::size_t kWidestBeam = 24;
  static constexpr double kBudgetOverBeamPlace = 100;  // In the work of setting up the planner.
  static constexpr double kBudgetOverLargeProbe = 16;
  static constexpr double kSmallProbe = 256;            // States.
  static constexpr std::size_t kVariantsPerMutant = 3;  // The others start anew.
  static constexpr double kWidthOverProbe = 0.5;  // A sample cannot show what will merge, and the planner's widths can.
  static constexpr double kPathsAsStates = 0.65;  // An exponent. The more paths there are, the more of them merge.
  static constexpr double kClearlyBetter = 0.75;  // In that measure, past the noise of a probe.
  // A ranked order merges less than a fixed one with as many paths, and the more so the longer the search.
  static constexpr double kRankedMergesLess = 1.3;
  static constexpr double kRankedMergesLessIfLong = 2.5;
  static constexpr Work kLongSearch = 1e9;

  using Order = std::vector<Word>;  // Of the required items. If empty, each layer ranks them.

  std::unique_ptr<Spec> spec_for(Order order) const {
    return std::make_unique<Propagating>(*packing_, problem_.instructions, std::move(order));
  }

  double layers_left() const {
    return std::max(packing_->likely_depth() - static_cast<double>(sweep_->top().depth), 1.0);
  }
  // Threads share a sweep, but not a probe or a plan. Those are sized as for one thread, or more threads would settle
  // for worse orders, which cost more than they gain.
  Work on_one_thread(Work work) const { return work * threads(); }
  // The states that a probe of so many layers can keep in each, for so much work.
  double affordable_width(Work work, double layers) const {
    return work / layers / (on_one_thread(next_work()) / static_cast<double>(sweep_->top().states()));
  }

  void measure() {
    const Layer& top = sweep_->top();
    const auto states = static_cast<double>(top.states());
    const double layers = layers_left();
    if (has_cut()) return forecast_sweep(0, layers);
    merged_ = (merged_ + static_cast<double>(last_.states + 1) / (last_.arrivals + 1)) / 2;
    const Work soon = on_one_thread(sweep_->work() + next_work());
    const double width = affordable_width(soon / kSpentOverProbing, layers);
    if (soon >= next_probe_ && width >= scaled(kLeastSample) && states > scaled(4 * width)) {
      growth_.assign(top.depth, {});
      std::ranges::copy(probe(*spec_, top, static_cast<std::size_t>(width) + 1), std::back_inserter(growth_));
      next_probe_ = soon < kLastProbe ? 4 * soon : HUGE_VAL;
    }
    Work guess = 0;
    if (top.depth < growth_.size()) {
      double ahead = states;
      double merged = merged_;
      const double fading = merged_ < kHardlyMerged ? rough_exp2(-kMergingDoublings / packing_->likely_depth()) : 1;
      for (const Growth& layer : std::span(growth_).subspan(top.depth)) {
        guess += ahead * layer.work / threads();
        ahead = std::min(ahead * std::min(layer.arrivals * (merged *= fading), layer.states), 1e200);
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
    return std::min({on_one_thread(*standing_.left) / kForecastOverPlanning,
                     *standing_.left / kLeastForecastOverPlanning,
                     kPlanningOverSweeping * on_one_thread(sweep_->work() + standing_.next)});
  }

  bool should_plan() const {
    return !growth_.empty() && !has_cut() && *standing_.left > scaled(kForecastOverSpent) * sweep_->work() &&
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
    return total;
  }

  Order order_of(const StaticOrder& planned) const { return required_items_in(planned, *packing_, problem_.survey); }

  // Hill climbing. A small probe sifts each order, and a large one confirms it.
  void plan() {
    const Work until = standing_.spent + budget_;
    if (!planner_) standing_.spent += planner_.emplace(problem_).spent();
    const double width = affordable_width(budget_ / kBudgetOverLargeProbe, packing_->likely_depth());
    const double small_width = std::min(width, kSmallProbe);
    const auto beam =
        static_cast<std::size_t>(kLeastBeam * budget_ / (kBudgetOverBeamPlace * Planner::first_work(problem_.survey)));
    const auto badness = [&](const StaticOrder& order, double states) {
      return rough_log2(score(order_of(order), states)) + kWidthOverProbe * rough_log2(order.cost);
    };
    double least = best_.groups.empty() ? HUGE_VAL : badness(best_, width);
    do {
      const Work before = planner_->spent();
      const bool mutant = ++variants_ % kVariantsPerMutant == 0;
      if (variants_ == 1)
        while (planner_->next_work() < budget_ / 4 && !problem_.request.stop.reached()) planner_->improve();
      StaticOrder variant = variants_ == 1 ? planner_->best()
                                           : planner_->variant(mutant ? best_.groups : std::span<const Word>(),
                                                               std::clamp(beam, kLeastBeam, kWidestBeam));
      standing_.spent += planner_->spent() - before;
      if (variant.cost == best_.cost) continue;
      double own = badness(variant, small_width);
      if (own < least + 1 && width > 2 * small_width) own = badness(variant, width);
      if (own >= least) continue;
      least = own;
      best_ = std::move(variant);
    } while (standing_.spent < until && !problem_.request.stop.reached());

    if (best_.groups.empty() || order_of(best_) == order_) return;
    const double present =
        order_.empty()
            ? rough_log2(score({}, width) *
                         (on_one_thread(*standing_.left) > kLongSearch ? kRankedMergesLessIfLong : kRankedMergesLess)) +
                  kWidthOverProbe * rough_log2(best_.cost)
            : rough_log2(score(order_, width)) + kWidthOverProbe * rough_log2(order_cost_);
    if (least >= present + rough_log2(kClearlyBetter)) return;
    order_cost_ = best_.cost;
    restart(spec_for(order_ = order_of(best_)));
    growth_.clear();
    next_probe_ = scaled(kWorkBeforeProbing);
  }

  std::optional<Packing> packing_;
  std::optional<Planner> planner_;
  Order order_;
  double order_cost_ = 0;  // By the planner's widths, unless it is ranked.
  StaticOrder best_;       // Of the variants.
  std::size_t variants_ = 0;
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
