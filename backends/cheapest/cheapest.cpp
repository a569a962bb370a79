// Branch and bound competes with two beam searches of the frontier. Its root gives them their bound, and all share
// their best solutions. Where solutions are hard to find at all, the finders join in until there is one.
#include "backends/cheapest/cheapest.h"

#include "backends/auto/schedule.h"
#include "backends/cdcl/cdcl.h"
#include "backends/cheapest/beam_search.h"
#include "backends/local/local_search.h"

namespace pips {
namespace cheapest {
namespace {

// A strategy for the task `first`, which hands its solution to the incumbents and retires.
class FirstIncumbent : public Strategy {
 public:
  FirstIncumbent(std::unique_ptr<Strategy> finder, Incumbents& incumbents)
      : finder_(std::move(finder)), incumbents_(incumbents) {
    standing_ = finder_->standing();
  }

  void advance(Work work, std::size_t memory) override {
    if (incumbents_.size() == 0) finder_->advance(work, memory);
    standing_ = finder_->standing();
    const bool found = standing_.outcome.status == Status::solved;
    if (found) incumbents_.offer(standing_.outcome.solution);
    if (!found && incumbents_.size() == 0) return;
    standing_.outcome = {.nodes = standing_.outcome.nodes};
    finder_.reset();
    retire();
  }

 private:
  std::unique_ptr<Strategy> finder_;
  Incumbents& incumbents_;
};

// Most relaxations that are whole, or nearly, are solved by then. Measured on assignments, crews and tilings.
constexpr Work kWorkAlonePerEntry = 300;
constexpr Work kLeastWorkAlone = 1e6;

}  // namespace
}  // namespace cheapest

CheapestOutcome find_cheapest(const Cover& cover, std::span<const std::int64_t> costs, std::int64_t ceiling,
                              const Request& request) {
  using namespace cheapest;
  Incumbents incumbents(costs, ceiling, request.limit.value_or(1));
  const Request all{
      .task = Task::enumerate, .stop = request.stop, .memory = request.memory, .budget_scale = request.budget_scale};
  Problem problem(cover, all);
  std::optional<Problem> finding;
  Strategies strategies;
  strategies.push_back(std::make_unique<BranchAndBound>(problem, incumbents));
  auto& tree = static_cast<BranchAndBound&>(*strategies[0]);

  CheapestOutcome outcome;
  try {
    const Work alone =
        std::max(kLeastWorkAlone, kWorkAlonePerEntry * static_cast<double>(problem.survey.entry_count()));
    tree.advance(request.budget_scale * alone, request.memory);
    if (tree.standing().outcome.status == Status::stopped) {
      strategies.push_back(beam_strategy(problem, Layers::fixed_order, tree.root(), incumbents));
      strategies.push_back(beam_strategy(problem, Layers::propagating, tree.root(), incumbents));
      if (incumbents.size() == 0) {
        finding.emplace(cover, Request{.task = Task::first, .stop = request.stop, .memory = request.memory});
        strategies.push_back(std::make_unique<FirstIncumbent>(cdcl::strategy(*finding, 1), incumbents));
        strategies.push_back(std::make_unique<FirstIncumbent>(local::strategy(*finding, 1), incumbents));
      }
    }
    const Contest contest = compete(strategies, all);
    outcome.nodes = contest.outcome.nodes;
    if (contest.outcome.status != Status::stopped) {
      outcome.status = incumbents.size() == 0 ? Status::unsolvable : Status::solved;
      outcome.strategy = contest.outcome.strategy;
    }
  } catch (const Stopped&) {  // While a strategy was setting up.
    outcome.status = Status::stopped;
  }
  outcome.count = incumbents.size();
  outcome.best = incumbents.take();
  if (outcome.status == Status::stopped && !outcome.best.empty() && std::abs(tree.bound()) < 0x1p63)
    outcome.bound = std::min(static_cast<std::int64_t>(std::ceil(tree.bound())), outcome.best[0].cost);
  return outcome;
}

}  // namespace pips
