// No sampler suits every cover, so a few short rounds of each pick the one whose runs agree best (successive halving).
// Those runs are then set aside, since the choice would bias them, and the winner makes ever wider ones. A run's width
// and profile are settled before it starts, so they bias nothing.
#include "backends/estimate/estimate.h"

#include <utility>

#include "backends/auto/lineup.h"
#include "backends/estimate/interval.h"
#include "backends/split/thread_pool.h"

namespace pips {
namespace estimation {
namespace {

// All measured on boards of 20 to 120 dominoes and the covers of docs/performance.md, at 0.1 to 1 s.
constexpr double kPlanningShare = 0.06;        // Of the whole time.
constexpr double kScalingShare = 0.02;         // Likewise.
constexpr double kFirstRunShare = 1. / 2500;   // Likewise.
constexpr Work kLongestHorizon = 2e10;         // With more time than this, the shares are of this much.
constexpr double kMostRoundShare = 0.1;        // Of the time that is left.
constexpr std::size_t kLeastTrialWidth = 32;   // Of the first sampler. A narrower sweep says nothing of a wide one.
constexpr std::size_t kMostPilotWidth = 2048;  // It is widened until it reaches a solution, within these limits.
constexpr double kMostPilotShare = 0.008;
constexpr std::size_t kRunsPerRound = 5;
constexpr std::size_t kRunsPerFailedRound = 2;
constexpr double kRoundOverLast = 2.5;     // In the work of one run.
constexpr double kLaterOverEarlier = 1.1;  // In a sampler's score. Trials are noisy, and the samplers come best first.
constexpr double kFirstOverOthers = 0.5;   // Likewise.
constexpr double kVarianceThatTellsNothing = 1.5;  // If the best has more, further rounds would only be luck.
constexpr double kVarianceOfFailure = 6;  // What a run that reaches no solution counts for, in squared logarithms.
constexpr double kSpentOverRun = 24;      // So that the interval rests on about 30 runs, whenever it is asked for.
// Where even such runs would differ by large factors, a few wide ones do far better than many narrow ones.
constexpr double kRunsIfNoisy = 10;
constexpr double kNoisyVariance = 0.2;  // Of the runs' logarithms.
constexpr std::size_t kLeastFinalRuns = 3;
constexpr double kMostWidening = 16;                          // From one run to the next.
constexpr std::size_t kMostRunBytes = std::size_t{96} << 20;  // Touching fresh memory then takes much of a run.
// Sampling for each unit of exact counting: while that may well end in time, and once it cannot.
constexpr double kSamplingWhileHopeful = 0.5;
constexpr double kSamplingWhileHopeless = 10;
constexpr double kSamplingWhileFailing =
    2;                                     // Solutions may be so few that a search with no forecast will find them all.
constexpr Work kWorkBeforeSampling = 2e6;  // Most counts are over by then.

struct Candidate {
  Sampler sampler;
  double handicap = 1;
  std::vector<Run> runs{};  // In this round.
  Run last{};
  Profile profile{};  // Of all its runs.
  double score = 0;
};

class Estimator {
 public:
  // `time_left` is in nanoseconds, and constant if there is no deadline.
  Estimator(const Cover& cover, const Request& request, std::uint64_t seed, Work horizon,
            std::function<double()> time_left)
      : time_left_(std::move(time_left)),
        time_at_start_(time_left_()),
        problem_(cover, request),
        scaling_(problem_, kScalingShare * horizon),
        random_(seed),
        horizon_(horizon),
        run_work_(kFirstRunShare * horizon),
        spent_(scaling_.spent + kPlanningShare * horizon) {
    for (Sampler& sampler : sweep_samplers(problem_, scaling_, kPlanningShare * horizon)) add(std::move(sampler));
    add(path_sampler(problem_, scaling_));
    if (candidates_.size() > 1) size_trials();
  }

  Work spent() const { return spent_; }
  std::uint64_t nodes() const { return nodes_; }
  bool has_only_failed() const { return !all_runs_.empty() && Spread(all_runs_).count == 0; }

  // One run on each thread.
  void advance() {
    Candidate& next = *std::ranges::min_element(candidates_, {}, [](const Candidate& own) { return own.runs.size(); });
    if (candidates_.size() == 1) run_work_ = std::max(run_work_, spent_ / kSpentOverRun);
    const std::size_t width = width_for(next.last);
    const double time_before = time_left_();
    std::vector<std::uint64_t> seeds(problem_.request.threads);
    for (std::uint64_t& seed : seeds) seed = random_();
    std::vector<std::optional<Run>> runs(seeds.size());
    ThreadPool().run(seeds.size(), [&](unsigned thread) {
      std::mt19937_64 random(seeds[thread]);
      runs[thread] = next.sampler.run(width, next.profile, random);
    });
    // Those that end first are the likelier to have died out, so a batch counts only as a whole.
    if (std::ranges::any_of(runs, [](const std::optional<Run>& run) { return !run; })) {
      spent_ += run_work_;
      return;
    }
    // The first runs of a sampler only find the width that it can afford.
    const bool warming = candidates_.size() > 1 && width == widest_after(next.last) && runs[0]->work < run_work_ / 4;
    next.last = *runs[0];
    for (std::optional<Run>& run : runs) {
      next.profile.add(std::exchange(run->profile, {}));
      next.last.work = std::max(next.last.work, run->work);
      nodes_ += run->nodes;
      if (warming) continue;
      next.runs.push_back(*run);
      all_runs_.push_back({.log = run->log, .width = 1});
    }
    spent_ += next.last.work;
    timed_work_ += next.last.work;
    time_taken_ += time_before - time_left_();
    // One that cannot afford even a single path is out.
    if (candidates_.size() > 1 && width == 1 && next.last.work > run_work_ && &next != candidates_.data()) {
      candidates_.erase(candidates_.begin() + (&next - candidates_.data()));
      if (candidates_.size() == 1) return end_round();
    }
    const auto has_run = [](const Candidate& own) { return own.runs.size() >= kRunsPerRound; };
    const auto has_failed = [](const Candidate& own) {
      return own.runs.size() >= kRunsPerFailedRound && Spread(own.runs).count == 0;
    };
    if (candidates_.size() > 1 &&
        (std::ranges::all_of(candidates_, has_run) || std::ranges::all_of(candidates_, has_failed)))
      end_round();
  }

  // If time ran out early, the trials are all there is. Where most of those fail, the best is only the luckiest.
  std::optional<Estimate> estimate(const Count& known) const {
    const std::vector<Run>& runs = candidates_[0].runs;
    if (candidates_.size() == 1 && runs.size() >= kLeastFinalRuns)
      if (std::optional<Estimate> own = combine(runs, known)) return own;
    return combine(best_trials_.empty() ? all_runs_ : best_trials_, known);
  }

 private:
  void add(Sampler sampler) {
    const auto earlier = static_cast<double>(candidates_.size());
    candidates_.push_back({std::move(sampler), earlier == 0 ? kFirstOverOthers : std::pow(kLaterOverEarlier, earlier)});
  }

  // This machine may be slower than the one that work was measured on, or busy.
  Work work_left() const {
    return time_taken_ > 0 ? std::min(time_left_() * timed_work_ / time_taken_, horizon_) : horizon_ - spent_;
  }

  // For a round with runs of the present size.
  std::size_t affordable_candidates() const {
    return static_cast<std::size_t>(std::max(kMostRoundShare * work_left() / (run_work_ * kRunsPerRound), 1.0));
  }

  // Drops the last samplers, if there is no time to try them at a width that tells.
  void size_trials() {
    Run& pilot = candidates_[0].last;
    for (std::size_t width = kLeastTrialWidth;
         pilot.log == -HUGE_VAL && width <= kMostPilotWidth && pilot.work < kMostPilotShare * horizon_; width *= 4) {
      std::optional<Run> run = candidates_[0].sampler.run(width, {}, random_);
      if (!run) return;
      pilot = std::move(*run);
      spent_ += pilot.work;
      run_work_ = std::max(run_work_, pilot.work);
    }
    time_taken_ = time_at_start_ - time_left_();
    timed_work_ = std::min(spent_, time_taken_);                        // Planning may not have used its share.
    if (pilot.log == -HUGE_VAL && candidates_[1].sampler.propagates) {  // The cover is tight.
      std::swap(candidates_[0], candidates_[1]);
      std::swap(candidates_[0].handicap, candidates_[1].handicap);
    }
    candidates_.resize(std::min(candidates_.size(), affordable_candidates()));
    if (candidates_.size() == 1) size_final_runs(HUGE_VAL);
  }

  // From the variance of a run of the last size.
  void size_final_runs(double variance) {
    const Work left = work_left();
    if (variance * run_work_ > kNoisyVariance * left / kSpentOverRun)
      run_work_ = std::max(run_work_, left / kRunsIfNoisy);
  }

  static std::size_t widest_after(const Run& last) {
    return std::max<std::size_t>(static_cast<std::size_t>(last.width * kMostWidening), 1);
  }

  std::size_t width_for(const Run& last) const {
    constexpr double kWidest = 1 << 24;  // A sweep that keeps whole layers costs no more for being wider.
    const std::size_t bytes = std::min(kMostRunBytes, problem_.request.memory / 2 / problem_.request.threads);
    const double growth = std::min(
        {run_work_ / (last.work + 1), static_cast<double>(bytes) / static_cast<double>(last.bytes + 1), kMostWidening});
    return static_cast<std::size_t>(std::clamp(last.width * growth, 1.0, kWidest));
  }

  // All have the same mean, so one whose runs are mostly lower than another's has rare ones that are far higher.
  void rank() {
    double highest = -HUGE_VAL;
    for (const Candidate& own : candidates_) highest = std::max(highest, Spread(own.runs).mean);
    for (Candidate& own : candidates_) {
      const Spread spread(own.runs);
      const double failed = 1 - spread.count / std::max(static_cast<double>(own.runs.size()), 1.0);
      const double behind = highest - spread.mean;
      // However far apart its runs are, that is better than if all had failed.
      const double apart = spread.count == 0 ? HUGE_VAL : spread.variance + behind * behind / 4;
      const double variance = 1 / (1 / apart + 1 / (2 * kVarianceOfFailure)) + kVarianceOfFailure * failed;
      // Earlier rounds still count, for what they say of runs of this size.
      own.score = own.score / kRoundOverLast / 2 + variance * own.handicap * std::max(own.last.work / run_work_, 1.0);
    }
    std::ranges::stable_sort(candidates_, {}, &Candidate::score);
  }

  void end_round() {
    rank();
    const double reached = Spread(candidates_[0].runs).count;
    if (reached > 1 && reached == static_cast<double>(candidates_[0].runs.size())) best_trials_ = candidates_[0].runs;
    run_work_ *= kRoundOverLast;
    // If all have failed, only their order says which to drop.
    std::size_t kept = reached > 0 ? (candidates_.size() + 1) / 2 : std::max<std::size_t>(candidates_.size(), 4) - 2;
    if (reached > 0 && candidates_[0].score / candidates_[0].handicap > kVarianceThatTellsNothing) kept = 1;
    candidates_.resize(std::min({kept, candidates_.size(), affordable_candidates()}));
    for (Candidate& own : candidates_) own.runs.clear();
    if (candidates_.size() == 1) size_final_runs(candidates_[0].score / candidates_[0].handicap / kRoundOverLast);
  }

  const std::function<double()> time_left_;
  const double time_at_start_;
  Problem problem_;
  Scaling scaling_;
  std::mt19937_64 random_;
  const Work horizon_;
  Work timed_work_ = 0;
  double time_taken_ = 0;
  std::vector<Candidate> candidates_;
  std::vector<Run> best_trials_;  // Of the last winner of a round whose runs all reached a solution.
  std::vector<Run> all_runs_;     // Weighted alike, as widths do not compare between samplers.
  Work run_work_;
  Work spent_;
  std::uint64_t nodes_ = 0;
};

}  // namespace
}  // namespace estimation

EstimateOutcome estimate_cover(const Cover& cover, const Request& request, std::uint64_t seed, Work most_work) {
  using namespace estimation;
  const auto time_left = [&] {
    if (!request.stop.deadline) return most_work;
    return std::min(most_work, std::chrono::duration<double, std::nano>(*request.stop.deadline - Clock::now()).count());
  };
  const Work horizon = std::clamp(time_left(), 1.0, kLongestHorizon);
  std::optional<Estimator> estimator;
  const auto sample_until = [&](Work work) {
    if (!estimator) estimator.emplace(cover, request, seed, horizon, time_left);
    while (estimator->spent() < std::min(work, most_work) && !request.stop.reached()) estimator->advance();
    return estimator->spent() >= most_work || request.stop.reached();
  };

  EstimateOutcome outcome;
  Work counted = 0;
  Work owed = 0;
  const auto between_turns = [&](const Contest& so_far) {
    outcome.exact = so_far.outcome;
    const Standing& leader = so_far.leader->standing();
    const Work soon = std::max(counted, so_far.spent + leader.next);
    if (soon < request.budget_scale * kWorkBeforeSampling) return false;
    const bool hopeful = leader.left && *leader.left < time_left() / 2;
    const double if_hopeless =
        estimator && estimator->has_only_failed() ? kSamplingWhileFailing : kSamplingWhileHopeless;
    owed += (soon - std::exchange(counted, soon)) * (hopeful ? kSamplingWhileHopeful : if_hopeless);
    return sample_until(owed);
  };
  try {
    outcome.exact = Lineup(all_engines(), cover, request).run(request, between_turns).outcome;
    if (outcome.exact.status != Status::stopped) return outcome;
    if (!request.stop.reached()) sample_until(HUGE_VAL);
  } catch (const Stopped&) {  // While a strategy or a sampler was setting up.
    outcome.exact.status = Status::stopped;
  }
  if (!estimator) return outcome;
  outcome.exact.nodes += estimator->nodes();
  outcome.estimate = estimator->estimate(outcome.exact.count);
  return outcome;
}

}  // namespace pips
