#include "backends/bidirectional/bidirectional.h"
#include "backends/bidirectional/parts.h"
#include "backends/bidirectional/recorder.h"
#include "backends/collector.h"

namespace pips::bidirectional {
namespace {

// Sweeps its first diagram at once. Only if that proves long does it ask for a forecast, and for better diagrams.
class BidirectionalStrategy : public Strategy {
 public:
  explicit BidirectionalStrategy(Problem& problem) : problem_(problem) {
    standing_.outcome.strategy = "bidirectional";
    standing_.next = kWorkPerEntryRelaxed * static_cast<double>(problem.survey.entry_count());
    standing_.left = kFirstForecastOverSetUp * standing_.next;
  }

  void advance(Work work, std::size_t memory) override {
    const Work until = standing_.spent + work;
    do {
      const Work planned = planner_ ? planner_->spent() : 0;
      if (!(!planner_ ? set_up() : should_plan() ? plan() : sweep(memory))) return give_up();
      if (run_ && run_->done()) return settle(run_->solutions());
      measure();
      standing_.spent += planner_->spent() - planned;
    } while (standing_.spent + standing_.next <= until &&
             (standing_.spent < kWorthPolling || !problem_.request.stop.reached()));
  }

  std::optional<Diagram> take_diagram() override { return run_->take_diagram(); }

  Outcome count_parts(const Request& request) override {
    run_.reset();
    for (planner_->forecast(); planner_->should_try(); planner_->try_order())
      if (request.stop.reached()) return {};
    // Twice as many parts even out the work, unless each searcher can have just one.
    const std::uint64_t searchers = request.split->searchers;
    const std::size_t pieces = std::min<std::size_t>(std::bit_width(searchers - 1) + (has_one_bit(searchers) ? 0 : 1),
                                                     Parts::most_pieces(*relaxation_));
    Outcome outcome{.strategy = standing_.outcome.strategy};
    for (std::uint64_t part = request.split->next_part(); part < bit(pieces); part = request.split->next_part()) {
      Parts own(*relaxation_, problem_.instructions, *planner_, request, part, pieces);
      // No other strategy could take over, so one that cannot be split again goes past the memory.
      for (std::size_t memory = request.memory; !own.done() && !request.stop.reached();) {
        if (!own.step(memory)) memory = SIZE_MAX;
        if (request.on_progress)
          request.on_progress(
              {static_cast<double>(part) / static_cast<double>(bit(pieces)), outcome.count + own.solutions()});
      }
      outcome.count += own.solutions();
      outcome.nodes += own.nodes();
      if (!own.done() || (request.limit && outcome.count >= *request.limit)) return within_limit(outcome, request);
    }
    outcome.status = outcome.count == 0 ? Status::unsolvable : Status::solved;
    return outcome;
  }

 private:
  // All measured on generated boards of 12 to 28 dominoes.
  static constexpr Work kWorkPerEntryRelaxed = 2;
  static constexpr std::size_t kBytesPerEntry = 50;
  static constexpr double kFirstForecastOverSetUp = 5;
  static constexpr Work kSmallBuild = 3e4;  // Past it, a sweep grows about as the cube of its diagram.
  static constexpr double kSweepOverBuild = 2;
  static constexpr double kUnforeseenOverBuild = 15;  // A sweep that is shorter gets no forecast.
  static constexpr Work kWorthPolling = 500'000;

  bool should_plan() const { return planner_->should_try() && !(run_ && run_->is_committed()); }

  // These three return whether there is any use in going on.
  bool set_up() {
    if (problem_.can_afford(kBytesPerEntry))
      relaxation_ =
          Relaxation::of(problem_.survey, problem_.request.task == Task::count ? Twins::merged : Twins::apart);
    standing_.spent += standing_.next;
    return relaxation_ && !planner_.emplace(*relaxation_, problem_.request.budget_scale).is_hopeless();
  }
  bool plan() {
    if (!planner_->try_order()) return !planner_->is_hopeless();
    if (problem_.request.task == Task::count) {
      run_ = std::make_unique<Parts>(*relaxation_, problem_.instructions, *planner_, problem_.request);
    } else {
      run_ = std::make_unique<Recorder>(*relaxation_, problem_, *planner_);
    }
    return true;
  }
  bool sweep(std::size_t memory) {
    const Work elapsed = run_->elapsed();
    const std::uint64_t nodes = run_->nodes();
    const bool fits = run_->step(memory);
    standing_.spent += run_->elapsed() - elapsed;
    standing_.outcome.nodes += run_->nodes() - nodes;
    standing_.outcome.count = run_->solutions();
    standing_.bytes = run_->bytes();
    return fits;
  }

  void measure() {
    const Work build = planner_->build_work();
    if (run_ && run_->elapsed() + run_->next_work() > problem_.request.budget_scale * kUnforeseenOverBuild * build)
      planner_->forecast();
    standing_.next = should_plan() ? planner_->next_work() : run_->next_work();
    const double large = std::max(build / kSmallBuild, 1.0);
    standing_.left = planner_->has_forecast() ? run_->work_left() : kSweepOverBuild * build * large * large;
  }

  void give_up() {
    retire();
    run_.reset();
    planner_.reset();
  }

  Problem& problem_;
  std::optional<Relaxation> relaxation_;
  std::optional<Planner> planner_;
  std::unique_ptr<Run> run_;
};

}  // namespace

std::unique_ptr<Strategy> strategy(Problem& problem) { return std::make_unique<BidirectionalStrategy>(problem); }

}  // namespace pips::bidirectional
