#include "backends/auto/lineup.h"

#include <utility>

#include "backends/bidirectional/bidirectional.h"
#include "backends/bitset/bitset.h"
#include "backends/cdcl/cdcl.h"
#include "backends/collector.h"
#include "backends/frontier/frontier.h"
#include "backends/linear/elimination.h"
#include "backends/local/local_search.h"
#include "backends/mccw/mccw.h"
#include "backends/split/thread_pool.h"
#include "backends/symmetry/cases.h"

namespace pips {
namespace {

// The two depth-first searches walk much the same tree, so one is mostly enough. The bitset's cache and order are worth
// about this factor (boards, word squares).
constexpr double kBitsetOverLinks = 4;
// No rival can set itself up in less, and most real puzzles are over by then.
constexpr Work kWorkAlone = 70'000;
// A meeting in the middle that promises to take less is seldom outdone (boards of 12 to 20 dominoes).
constexpr Work kWorkToMeetAlone = 1e6;
// Most other boards of up to 16 dominoes are counted by then, and planning would add a third.
constexpr Work kWorkBeforePlanning = 700'000;
// Starting a thread takes about a twentieth of this.
constexpr Work kWorkBeforeThreads = 1e6;
// Where every item has multiplicities or weights, the trees differ: dancing links takes the heaviest option first, and
// knows all the weight that an item has left (subset sums, market splits, tomography, dominating sets).
constexpr double kHopeOfLinksOnSums = 2;

}  // namespace

Lineup::Lineup(const Engines& engines, const Cover& cover, const Request& request, std::span<const Word> ways)
    : engines_(engines), problem_(cover, request, engines.instructions, ways) {
  engines_.links &= ways.empty();  // They read the cover itself.
  if (engines.bitset) matrix_.emplace(problem_.survey, engines.instructions);
  const auto links_suit = [&] {
    return !problem_.can_hold(matrix_->bytes()) ||
           matrix_->node_work() > kBitsetOverLinks * mccw_node_work(problem_.survey);
  };
  if (matrix_ && (!matrix_->fits() || (engines_.links && links_suit()))) matrix_.reset();
  if (!matrix_) {
    if (engines_.links) strategies_.push_back(mccw_strategy(problem_));
  } else if (request.task == Task::first) {
    strategies_.push_back(bitset::finding_strategy(*matrix_, problem_.request, 1));
  } else {
    strategies_.push_back((request.task == Task::count ? bitset::counting_strategy : bitset::recording_strategy)(
        *matrix_, problem_.request));
  }
}

void Lineup::add_finders(unsigned seed) {
  if (engines_.cdcl) strategies_.push_back(cdcl::strategy(problem_, seed));
  if (engines_.local_search && problem_.request.task == Task::first)
    strategies_.push_back(local::strategy(problem_, seed));
  if (matrix_ && problem_.request.task == Task::first)
    strategies_.push_back(bitset::largest_first_strategy(*matrix_, problem_, seed));
}

// The strategies join in the order of what they cost to set up, so that a short search pays for none that it can do
// without.
std::optional<Contest> Lineup::start(const Request& request) {
  const double scale = request.budget_scale;
  const auto answers_alone = [&](Work work) {
    strategies_.back()->advance(work, request.memory);
    return within_limit(strategies_.back()->standing().outcome, request).status != Status::stopped;
  };
  const auto result = [&] {
    Contest contest{strategies_.back().get(), 0, within_limit(strategies_.back()->standing().outcome, request)};
    for (const auto& other : std::span(strategies_).first(strategies_.size() - 1))
      contest.outcome.nodes += other->standing().outcome.nodes;
    return contest;
  };
  // The newest goes on alone while it promises to end within so much work.
  const auto answers_within = [&](Work work) {
    const Standing& own = strategies_.back()->standing();
    while (own.spent + own.left.value_or(own.next) < scale * work && !own.retired)
      if (answers_alone(0)) return true;
    return false;
  };
  if (matrix_ && answers_within(kWorkAlone)) return result();
  bool has_swept = false;
  if (engines_.bidirectional && request.task != Task::first) {
    strategies_.push_back(bidirectional::strategy(problem_));
    if (!request.limit && answers_within(kWorkToMeetAlone)) return result();
    has_swept = strategies_.back()->standing().outcome.nodes != 0;
  }
  // Breadth first is no way to find one solution, and the bitset is as good at showing that there is none.
  if (engines_.propagating && (request.task != Task::first || !engines_.bitset)) {
    const Standing& own = strategies_.emplace_back(frontier::propagating_strategy(problem_))->standing();
    if (!request.limit && !has_swept && own.next < kWorkAlone && answers_alone(scale * kWorkBeforePlanning))
      return result();
  }
  if (engines_.fixed_order) strategies_.push_back(frontier::fixed_order_strategy(problem_));
  if (matrix_ && engines_.links && request.task != Task::enumerate && matrix_->required_count() == 0)
    strategies_.push_back(mccw_strategy(problem_, kHopeOfLinksOnSums));
  add_finders(1);
  if (engines_.elimination) strategies_.push_back(linear::strategy(problem_));
  return std::nullopt;
}

Contest Lineup::run(const Request& request, const std::function<bool(const Contest&)>& is_enough) {
  if (!std::exchange(started_, true))
    if (std::optional<Contest> answered = start(request)) return std::move(*answered);
  return compete(strategies_, request, is_enough);
}

void Lineup::add_cases(Work work) {
  // In a larger cover, too few solutions hold any option of the few orbits that it can branch on.
  constexpr std::size_t kMostOptions = 500;
  // Both measured on dominating queens, and on two queens in each line.
  constexpr double kMostCases = 300;
  constexpr double kSearchOverFirstDive = 100;  // For each case.
  if (!matrix_ || problem_.survey.option_count() > kMostOptions) return;
  const Work whole = strategies_.front()->standing().left.value_or(0);
  const double most = whole / problem_.request.budget_scale / kSearchOverFirstDive / matrix_->first_dive_work();
  symmetry::Cases cases =
      symmetry::split_by_orbits(problem_.survey.cover(), static_cast<std::size_t>(std::clamp(most, 1.0, kMostCases)),
                                work, problem_.request.stop);
  if (!cases.cases.empty()) strategies_.push_back(symmetry::cases_strategy(problem_, std::move(cases), whole));
}

Outcome Lineup::finish(const Request& request) {
  const unsigned threads = problem_.request.threads;
  if (threads == 1 || request.task != Task::first) return run(request).outcome;
  Contest contest =
      run(request, [&](const Contest& so_far) { return so_far.spent > request.budget_scale * kWorkBeforeThreads; });
  if (contest.outcome.status != Status::stopped || contest.leader == nullptr || request.stop.reached())
    return contest.outcome;

  // What they share is made before they part. Each thread gets a strategy that makes its own random choices.
  problem_.incidence();
  if (matrix_) matrix_->build();
  for (unsigned seed = 2; seed <= threads && strategies_.size() < threads + 2; ++seed) {
    if (matrix_) strategies_.push_back(bitset::finding_strategy(*matrix_, problem_.request, seed));
    add_finders(seed);
  }
  // Those that forecast get little work, so they are dealt out last.
  std::stable_partition(strategies_.begin(), strategies_.end(),
                        [](const auto& strategy) { return !strategy->standing().left; });
  std::vector<Strategies> shares(std::min<std::size_t>(threads, strategies_.size()));
  for (std::size_t index = 0; index < strategies_.size(); ++index)
    shares[index % shares.size()].push_back(std::move(strategies_[index]));
  std::vector<Outcome> outcomes(shares.size());
  ThreadPool().run(shares.size(), [&](unsigned thread) {
    const Request own{.stop = problem_.request.stop,
                      .memory = request.memory / shares.size(),
                      .on_progress = thread == 0 ? request.on_progress : nullptr};
    try {
      outcomes[thread] = compete(shares[thread], own).outcome;
    } catch (...) {
      problem_.call_off();
      throw;
    }
    if (outcomes[thread].status != Status::stopped) problem_.call_off();
  });
  Outcome answer;
  std::uint64_t nodes = 0;
  for (Outcome& outcome : outcomes) {
    nodes += outcome.nodes;
    if (outcome.status != Status::stopped) answer = std::move(outcome);
  }
  answer.nodes = nodes;
  return answer;
}

Outcome Lineup::stream(const Request& request) {
  strategies_.clear();
  if (matrix_) return bitset::stream(*matrix_, request);
  Outcome outcome = search_mccw(problem_.survey.cover(), request);
  outcome.strategy = "mccw";
  return outcome;
}

}  // namespace pips
