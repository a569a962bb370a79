// The one schedule. No threshold can tell in advance which strategy suits a cover, and each wins by a hundred times
// somewhere. So they take turns, and each keeps what it has done. The one whose own growth promises the earliest end
// gets most of the work, and no other gets less than a fixed share, so a bad forecast costs a bounded factor.
#include "backends/auto/schedule.h"

#include <algorithm>
#include <cmath>

#include "backends/collector.h"
#include "backends/support/rough_math.h"

namespace pips {
namespace {

// All measured on the kinds of cover in docs/performance.md.
constexpr double kLeastShare = 1.0 / 32;        // Of the leader's work.
constexpr double kMostEarlyShare = 1.0 / 4;     // On top of that, while the leader has far to go.
constexpr double kLeastHopefulShare = 1.0 / 5;  // For a search with no forecast, while solutions are rare.
constexpr double kDoublingsPerDoubt = 10;       // Of a forecast over the work that it rests on.
constexpr double kUnknownOverSpent = 3;      // A search with no forecast is taken to need this many times all the work.
constexpr std::uint64_t kFewSolutions = 32;  // Who has met the first of so few is a matter of luck.
constexpr double kTurnOverSpent = 0.25;      // Turns grow, so that taking them costs nothing beside the work.
constexpr Work kLongestTurn = 2e7;           // And stay short enough for the progress to move.
constexpr std::size_t kMemoryOverTrailer = 8;  // One that does not lead waits once it holds this part of the memory,
constexpr std::size_t kMemoryOverFarTrailer = 64;  // or this part,
constexpr double kFarBehind = 12;                  // while its forecast is so many times the best.

// Forecasts are out by factors, and by more the further they reach past what was measured. So a share falls with the
// doublings by which a forecast is behind the best, counted in units of that doubt.
double share_for(Work left, Work spent, Work best) {
  const double doubt = 1 + std::max(rough_log2((left + 1) / (spent + 1)), 0.0) / kDoublingsPerDoubt;
  const double behind = std::max(rough_log2((left + 1) / (best + 1)), 0.0) / doubt;
  return 1 / (1 + behind * behind * (1 + behind * behind / 16));
}

Work forecast(const Standing& standing) { return std::max({*standing.left, standing.next, standing.spent / 8}); }

std::vector<double> shares_of(std::span<const std::unique_ptr<Strategy>> strategies, const Contest& contest,
                              Work best) {
  const Work unknown = kUnknownOverSpent * contest.spent;
  std::vector<double> shares(strategies.size());
  double hope = 0;
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const Standing& own = strategies[index]->standing();
    if (own.retired || own.left) continue;
    // It meets solutions one by one, and has at least those to go that a rival has counted. That is no guess, so it
    // cuts into the least share too.
    const double met = (own.outcome.count + kFewSolutions).share_of(contest.outcome.count + kFewSolutions);
    const double near = share_for(std::max(unknown, 2 * own.next), contest.spent, best);
    shares[index] = met * std::max(own.hope * std::max(near, kLeastHopefulShare), kLeastShare) + 1e-9;
    hope = std::clamp(shares[index], hope, 1.0);
  }
  // A sweep may be one round of planning from the lead. So what it is due by the leader's end, it gets early, unless a
  // search with no forecast may end first.
  const double early = std::min(kLeastShare * best / (contest.spent + 1), kMostEarlyShare) *
                       std::max(1 - hope / kLeastHopefulShare, 0.0);
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const Standing& own = strategies[index]->standing();
    if (!own.left) continue;
    const auto against = [&](Work rival) { return share_for(forecast(own), own.spent + own.next, rival); };
    shares[index] = std::max(against(best) * (1 - hope) + against(std::min(best, unknown)) * hope,
                             kLeastShare + (own.plans ? early : 0));
  }
  return shares;
}

}  // namespace

Contest compete(std::span<const std::unique_ptr<Strategy>> strategies, const Request& request,
                const std::function<bool(const Contest&)>& is_enough) {
  for (double share_done = 0;;) {
    Contest contest;
    contest.share_done = share_done;
    Work best = 1e300;
    std::size_t held = 0;
    for (const auto& strategy : strategies) {
      const Standing& own = strategy->standing();
      contest.spent += own.spent;
      contest.outcome.nodes += own.outcome.nodes;
      contest.outcome.count = std::max(contest.outcome.count, own.outcome.count);
      held += own.bytes;
      if (own.retired || (contest.leader != nullptr && (!own.left || forecast(own) >= best))) continue;
      contest.leader = strategy.get();
      if (own.left) best = forecast(own);
    }
    for (const auto& strategy : strategies) {
      Outcome own = within_limit(strategy->standing().outcome, request);
      own.nodes = contest.outcome.nodes;
      if (own.status != Status::stopped) return {strategy.get(), contest.spent, std::move(own)};
    }
    if (contest.leader == nullptr || request.stop.reached() || (is_enough && is_enough(contest))) return contest;
    share_done = std::max(share_done, contest.spent / (contest.spent + best));
    if (request.on_progress) request.on_progress({share_done, contest.outcome.count});

    // Stride scheduling: the turn goes to the one that will then have done the least for its share.
    const std::vector<double> shares = shares_of(strategies, contest, best);
    const auto due = [&](std::size_t index) {
      const Standing& own = strategies[index]->standing();
      const bool waits =
          own.left && strategies[index].get() != contest.leader &&
          own.bytes > request.memory / (forecast(own) > kFarBehind * best ? kMemoryOverFarTrailer : kMemoryOverTrailer);
      return own.retired || waits ? HUGE_VAL : (own.spent + own.next) / shares[index];
    };
    std::size_t next = 0;
    for (std::size_t index = 1; index < strategies.size(); ++index) next = due(index) < due(next) ? index : next;
    const std::size_t others = held - strategies[next]->standing().bytes;
    // A turn that was won with a forecast ends when that has proved wrong.
    const Standing& own = strategies[next]->standing();
    const Work turn = std::min(std::min(kTurnOverSpent * contest.spent, kLongestTurn) * shares[next],
                               own.left ? forecast(own) : HUGE_VAL);
    try {
      strategies[next]->advance(turn, request.memory - std::min(request.memory, others));
    } catch (const Stopped&) {
      if (!request.stop.reached()) throw;
      return contest;  // It was setting itself up, and the others' counts stand.
    }
  }
}

}  // namespace pips
