// Branch and bound solves the root's relaxation, which gives the other strategies their bound. Then they all compete,
// and share their best solutions. Where solutions are hard to find at all, the finders join in until there is one.
#include "backends/cheapest/cheapest.h"

#include <utility>

#include "backends/auto/schedule.h"
#include "backends/bitset/bitset.h"
#include "backends/bitset/matrix.h"
#include "backends/cdcl/cdcl.h"
#include "backends/cheapest/beam_search.h"
#include "backends/cheapest/branch_and_bound.h"
#include "backends/cheapest/deepening.h"
#include "backends/frontier/frontier.h"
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

// A strategy that knows no costs, and builds the diagram of all solutions. It wins where costs prune little.
class WholeDiagram : public Strategy {
 public:
  WholeDiagram(std::unique_ptr<Strategy> builder, Incumbents& incumbents, const StopCondition& stop)
      : builder_(std::move(builder)), incumbents_(incumbents), stop_(stop) {
    standing_ = builder_->standing();
  }

  void advance(Work work, std::size_t memory) override {
    constexpr double kWorkOverCounted = 2.2;  // Its own figures leave out the recording.
    builder_->advance(work / kWorkOverCounted, memory);
    standing_ = builder_->standing();
    standing_.spent *= kWorkOverCounted;
    standing_.next *= kWorkOverCounted;
    if (standing_.left) *standing_.left *= kWorkOverCounted;
    standing_.outcome.count = 0;      // The schedule would take the others to be behind.
    constexpr Work kHopeless = 1e12;  // Such a diagram would fit no memory, and even a probe of it is slow.
    const bool built = std::exchange(standing_.outcome.status, Status::stopped) != Status::stopped;
    if (!built && standing_.left.value_or(0) < kHopeless) return;
    const std::optional<Diagram> diagram = built ? builder_->take_diagram() : std::nullopt;
    builder_.reset();
    if (!diagram || !incumbents_.offer_all(*diagram, stop_)) return retire();
    settle(incumbents_.size());
  }

 private:
  std::unique_ptr<Strategy> builder_;
  Incumbents& incumbents_;
  const StopCondition& stop_;
};

// All measured on the kinds of cover in docs/performance.md. Most roots are solved within the sum of the first two.
constexpr Work kRootWorkPerEntry = 300;
constexpr Work kRootWorkPerItemSquared = 20;
constexpr Work kMostRootWorkForItems = 5e7;
constexpr Work kWorkPerRootTurn = 20'000;
constexpr Work kLeastWorkAlone = 1e6;  // For iterative deepening. Setting up the sweeps takes about as long.
constexpr Work kWorkAlonePerEntry = 100;
constexpr Work kWorkAlonePerOffer = 1500;  // While solutions come so fast, no sweep would list them faster.
constexpr std::uint64_t kMostOffersOverLimit = 12;
constexpr Work kWorkBeforeFinders = 3e7;

// The strategies join in the order of what they cost to set up.
class Tournament {
 public:
  Tournament(const Cover& cover, const Request& request, Incumbents& incumbents)
      : request_{.task = Task::enumerate,
                 .stop = request.stop,
                 .memory = request.memory,
                 .budget_scale = request.budget_scale},
        incumbents_(incumbents),
        problem_(cover, request_) {
    strategies_.push_back(std::make_unique<BranchAndBound>(problem_, incumbents));
  }

  BranchAndBound& tree() { return static_cast<BranchAndBound&>(*strategies_[0]); }

  Outcome run() {
    solve_root();
    if (goes_on()) {
      strategies_.push_back(deepening_strategy(problem_, tree().root(), incumbents_));
      if (tree().has_left_root()) deepen_alone();
    }
    if (goes_on()) {
      strategies_.push_back(beam_strategy(problem_, Layers::fixed_order, tree().root(), incumbents_));
      strategies_.push_back(beam_strategy(problem_, Layers::propagating, tree().root(), incumbents_));
      add_whole(frontier::propagating_strategy(problem_));
      if (matrix_.emplace(problem_.survey, problem_.instructions).fits() && problem_.can_hold(4 * matrix_->bytes()))
        add_whole(bitset::recording_strategy(*matrix_, request_));
    }
    const auto needs_finders = [&](const Contest& so_far) {
      return incumbents_.size() == 0 && so_far.spent >= request_.budget_scale * kWorkBeforeFinders;
    };
    Outcome outcome = compete(strategies_, request_, needs_finders).outcome;
    if (outcome.status != Status::stopped || request_.stop.reached()) return outcome;
    finding_.emplace(problem_.survey.cover(),
                     Request{.task = Task::first, .stop = request_.stop, .memory = request_.memory});
    strategies_.push_back(std::make_unique<FirstIncumbent>(cdcl::strategy(*finding_, 1), incumbents_));
    strategies_.push_back(std::make_unique<FirstIncumbent>(local::strategy(*finding_, 1), incumbents_));
    return compete(strategies_, request_).outcome;
  }

 private:
  double entries() const { return static_cast<double>(problem_.survey.entry_count()); }
  bool goes_on() const {
    return strategies_.back()->standing().outcome.status == Status::stopped && !request_.stop.reached();
  }

  void add_whole(std::unique_ptr<Strategy> builder) {
    strategies_.push_back(std::make_unique<WholeDiagram>(std::move(builder), incumbents_, request_.stop));
  }

  void solve_root() {
    const Work for_items = kRootWorkPerItemSquared * std::pow(static_cast<double>(problem_.survey.item_count()), 2);
    const Work most = kRootWorkPerEntry * entries() + std::clamp(for_items, kLeastWorkAlone, kMostRootWorkForItems);
    do {
      tree().advance(request_.budget_scale * kWorkPerRootTurn, request_.memory);
    } while (goes_on() && !tree().has_left_root() && tree().standing().spent < request_.budget_scale * most);
  }

  void deepen_alone() {
    Strategy& deepening = *strategies_.back();
    const auto work_left = [&] {
      const std::uint64_t offers = std::min(incumbents_.offers(), kMostOffersOverLimit * incumbents_.limit());
      const Work alone =
          std::max(kLeastWorkAlone, kWorkAlonePerEntry * entries()) + kWorkAlonePerOffer * static_cast<double>(offers);
      return request_.budget_scale * alone - deepening.standing().spent;
    };
    while (goes_on() && !deepening.standing().retired && work_left() > 0)
      deepening.advance(work_left(), request_.memory);
  }

  const Request request_;
  Incumbents& incumbents_;
  Problem problem_;
  std::optional<Problem> finding_;
  std::optional<bitset::Matrix> matrix_;
  Strategies strategies_;
};

}  // namespace
}  // namespace cheapest

CheapestOutcome find_cheapest(const Cover& cover, std::span<const std::int64_t> costs, std::int64_t ceiling,
                              const Request& request) {
  using namespace cheapest;
  Incumbents incumbents(costs, ceiling, request.limit.value_or(1));
  Tournament tournament(cover, request, incumbents);
  CheapestOutcome outcome;
  try {
    const Outcome won = tournament.run();
    outcome.nodes = won.nodes;
    if (won.status != Status::stopped) {
      outcome.status = incumbents.size() == 0 ? Status::unsolvable : Status::solved;
      outcome.strategy = won.strategy;
    }
  } catch (const Stopped&) {  // While a strategy was setting up.
    outcome.status = Status::stopped;
  }
  outcome.count = incumbents.size();
  outcome.best = incumbents.take();
  if (const double bound = tournament.tree().bound();
      outcome.status == Status::stopped && !outcome.best.empty() && std::abs(bound) < 0x1p63)
    outcome.bound = std::min(static_cast<std::int64_t>(std::ceil(bound)), outcome.best[0].cost);
  return outcome;
}

}  // namespace pips
