#include "backends/frontier/sweeper.h"

#include <algorithm>

#include "backends/support/rough_math.h"

namespace pips::frontier {

void Sweeper::restart(std::unique_ptr<Spec> spec) {
  const Request& request = problem_.request;
  if (sweep_) dropped_work_ = std::max(dropped_work_, sweep_->work());
  sweep_.reset();
  spec_ = std::move(spec);
  sweep_.emplace(*spec_, spec_->root(), request, threads());
  if (request.task != Task::count) recorder_.emplace(request.task == Task::enumerate);
  last_ = {1, 1, 1, false};
}

void Sweeper::give_up() {
  retire();
  sweep_.reset();
  recorder_.reset();
}

bool Sweeper::step(std::size_t memory) {
  const Work elapsed_before = sweep_->elapsed();
  const std::uint64_t nodes_before = sweep_->nodes();
  const std::size_t recorded = recorder_ ? recorder_->bytes() : 0;
  last_ = sweep_->step(memory - std::min(memory, recorded), recorder_ ? recorder_->next_layer() : nullptr);
  standing_.spent += sweep_->elapsed() - elapsed_before;
  if (!sweep_->done() && !has_cut()) work_before_cuts_ = sweep_->work();
  standing_.outcome.nodes += sweep_->nodes() - nodes_before;
  standing_.outcome.count = std::max(standing_.outcome.count, recorder_ ? Count(0) : sweep_->solutions());
  standing_.bytes = sweep_->bytes() + recorded;
  if (recorder_ && last_.cut) {
    give_up();
    return false;
  }
  if (recorder_) recorder_->keep_layer(last_.states);
  if (problem_.request.task == Task::first && sweep_->solutions() != 0) {
    standing_.outcome.solution = recorder_->solution(*spec_);
    settle(1);
    return false;
  }
  if (sweep_->done()) settle(sweep_->solutions());
  return !sweep_->done();
}

Work Sweeper::next_work() const {
  const double inputs = sweep_->inputs_left(sweep_->top());
  return spec_->work(sweep_->top(), inputs, inputs * last_.arrivals / last_.inputs);
}

std::vector<Growth> Sweeper::probe_ahead(double width) {
  Probe ahead = probe(*spec_, sweep_->top(), static_cast<std::size_t>(width) + 1, problem_.request, random_);
  standing_.spent += ahead.spent;
  if (!recorder_) standing_.outcome.count = std::max(standing_.outcome.count, ahead.solutions);
  ahead.layers.insert(ahead.layers.begin(), sweep_->top().depth, {});
  return std::move(ahead.layers);
}

void Sweeper::forecast_sweep(Work guess, double layers_left) {
  constexpr double kMostGrowth =
      64;  // Over layers that stay as they are. Measured on the covers of docs/performance.md.
  constexpr double kRegrowth = 2;
  constexpr double kPastCap = 0.25;  // An exponent, so that the most hopeless still get the least.
  if (has_cut()) {
    // Pieces repeat each other's work, which only the share that is done can show. Until some is, every two cuts double
    // it.
    double done = 1;
    for (const Layer& layer : sweep_->pending()) done -= layer.share;
    const Work since = sweep_->work() - work_before_cuts_;
    const Work at_least = (left_before_cuts_ + since) * rough_exp2(static_cast<double>(sweep_->pending().size()) / 2);
    return set_left(done > 1e-12 ? since * (1 - done) / done : at_least);
  }
  // A sweep that has started again on a better order has yet to grow back.
  const Work cap = kMostGrowth * std::max(next_work() * layers_left, (dropped_work_ - sweep_->work()) * kRegrowth);
  const Work capped = guess < cap ? guess : cap * rough_exp2(kPastCap * rough_log2(guess / cap));
  set_left(left_before_cuts_ = capped);
}

bool Sweeper::has_cut() const { return sweep_->pending().size() > 1 || sweep_->top().share < 1; }

std::optional<Diagram> Sweeper::take_diagram() {
  if (!recorder_) return Diagram();
  sweep_.reset();
  return recorder_->diagram(*spec_, problem_.request.stop);
}

// The parts are runs of the states of the first wide layer. Down to there the layers are whole, whatever the memory
// and threads, so every searcher cuts the same parts. Any solutions above that layer belong to the first.
Outcome Sweeper::count_parts(const Request& request) {
  constexpr std::uint64_t kWidest = 1 << 16;      // States. A layer past this takes a few megabytes.
  constexpr std::uint64_t kPartsPerSearcher = 8;  // Enough to even out their work.
  constexpr double kFewMerged = 0.85;             // States for each arrival. Below it, parts repeat each other's work.
  sweep_.reset();
  Sweep top(*spec_, spec_->root(), request, 1);
  Sweep::Step step;
  while (!top.done() && top.top().states() < std::min(request.split->width, kWidest)) {
    step = top.step(SIZE_MAX);
    if (request.stop.reached()) return {};
  }
  const bool merges = static_cast<double>(step.states) < kFewMerged * step.arrivals;
  const std::uint64_t states = top.done() ? 0 : top.top().states();
  const std::uint64_t parts = request.split->searchers * (merges ? 1 : kPartsPerSearcher);

  Outcome outcome{Status::stopped, 0, {}, top.nodes(), standing_.outcome.strategy};
  for (std::uint64_t part = request.split->next_part(); part < parts; part = request.split->next_part()) {
    if (part == 0) outcome.count += top.solutions();
    if (top.done()) continue;
    std::uint64_t state = 0;
    Sweep sweep(*spec_, top.top().subset([&](Limb*) { return state++ * parts / states == part; }), request,
                std::max(request.threads, 1U));
    const auto has_enough = [&] { return request.limit && outcome.count + sweep.solutions() >= *request.limit; };
    while (!sweep.done() && !request.stop.reached() && !has_enough()) {
      sweep.step(request.memory);
      if (request.on_progress)
        request.on_progress(
            {static_cast<double>(part) / static_cast<double>(parts), outcome.count + sweep.solutions()});
    }
    outcome.nodes += sweep.nodes();
    if (has_enough()) return {Status::limit, *request.limit, {}, outcome.nodes, outcome.strategy};
    outcome.count += sweep.solutions();
    if (!sweep.done()) return outcome;
  }
  outcome.status = outcome.count == 0 ? Status::unsolvable : Status::solved;
  return outcome;
}

}  // namespace pips::frontier
