// What each task makes of a competition.
#include "backends/auto/auto.h"

#include <cmath>

#include "backends/auto/lineup.h"
#include "backends/collector.h"
#include "backends/diagram/walker.h"
#include "backends/split/shard.h"
#include "backends/symmetry/orbital_branching.h"
#include "ir/support/error.h"

namespace pips {
namespace {

// Nothing if all the strategies gave up.
std::optional<Outcome> unless_retired(Outcome outcome, const Request& request) {
  if (outcome.status == Status::stopped && !request.stop.reached()) return std::nullopt;
  return outcome;
}

// Symmetry is looked for once, when the search has taken several times as long as that does, and has far to go.
Outcome count_or_find(const Engines& engines, const Cover& cover, const Request& request) {
  // All measured on queens, pentominoes, regular graphs, colorings and bin packing.
  constexpr Work kLeastSpent = 1e6;
  constexpr double kSpentOverFirstLook = 2;
  constexpr double kLeftOverSpent = 6;  // Below it, starting again cannot pay.
  constexpr double kLeftOverLook = 16;
  constexpr double kLeastLookOverSpent = 4;
  constexpr double kMostLookOverSpent = 100;
  constexpr Work kLongestLookToFind = 1e6;  // A first solution may come at any moment, and threads wait for the look.

  std::optional<Lineup> lineup(std::in_place, engines, cover, request);
  const Work first_look = symmetry::first_work(lineup->survey());
  if (!engines.symmetry || (request.task == Task::first && first_look > kLongestLookToFind))
    return lineup->finish(request);
  const double scale = request.budget_scale;
  Contest contest = lineup->run(request, [&](const Contest& so_far) {
    return so_far.spent > scale * std::max(kLeastSpent, kSpentOverFirstLook * first_look) &&
           so_far.leader->standing().left.value_or(HUGE_VAL) > scale * kLeftOverSpent * so_far.spent;
  });
  if (contest.outcome.status != Status::stopped || contest.leader == nullptr || request.stop.reached())
    return std::move(contest.outcome);
  const Work left = request.task == Task::first ? 0 : contest.leader->standing().left.value_or(0);
  const Work look =
      std::clamp(left / kLeftOverLook, kLeastLookOverSpent * contest.spent, kMostLookOverSpent * contest.spent);
  // Dancing links cannot weigh options, so a reduced search needs the bitset to be sure of ending.
  const bool can_end = !engines.bitset || lineup->has_matrix();
  const auto reduction = can_end ? symmetry::reduce(cover, look / scale, request.stop) : std::nullopt;

  const Count factor = reduction && request.task == Task::count ? reduction->factor : 1;
  const auto whole_count = [&](const Count& own) { return std::max(own * factor, contest.outcome.count); };
  Request rest = request;
  if (request.on_progress) {
    rest.on_progress = [&](const Progress& own) {
      request.on_progress({std::max(own.share_done, contest.share_done), whole_count(own.solutions)});
    };
  }
  if (!reduction && request.task == Task::count) lineup->add_cases(look / scale);
  if (!reduction) return lineup->finish(rest);
  if (request.limit) rest.limit = (*request.limit - 1) / factor.to_uint64().value_or(UINT64_MAX) + 1;
  Outcome outcome = lineup.emplace(engines, cover, rest, reduction->ways).finish(rest);
  outcome.count = whole_count(outcome.count);
  outcome.nodes += contest.outcome.nodes;
  return within_limit(std::move(outcome), request);
}

// Every searcher must cut the same parts, whatever its own memory and threads. So each holds the same short trial, and
// then splits the search of its leader. If the trial finds the answer, that is all one part.
std::optional<Outcome> count_parts(Engines engines, const Cover& cover, const Request& request) {
  constexpr Work kTrialWork = 5e6;  // For the least width. It fills a few megabytes.
  constexpr Work kLongestTrial = 4e7;
  constexpr double kWholeOverTrial = 20;  // An early forecast can be ten times too low (boards of 24 dominoes).
  engines.cdcl = false;
  const Request trial{.task = Task::count, .stop = request.stop, .budget_scale = request.budget_scale};
  Lineup lineup(engines, cover, trial);
  const Work budget = kTrialWork * static_cast<double>(request.split->width) / static_cast<double>(split_width_for(1));
  Contest contest = lineup.run(trial, [&](const Contest& so_far) {
    const Standing& leader = so_far.leader->standing();
    const Work worthwhile = leader.left.value_or(0) / kWholeOverTrial;
    return leader.outcome.nodes != 0 &&
           so_far.spent > request.budget_scale * std::min(std::max(budget, worthwhile), kLongestTrial);
  });
  if (contest.leader == nullptr) return std::nullopt;
  if (request.stop.reached()) return Outcome{};
  if (contest.outcome.status == Status::stopped) return contest.leader->count_parts(request);
  if (request.split->next_part() == 0) return within_limit(contest.outcome, request);
  return Outcome{Status::unsolvable, 0, {}, contest.outcome.nodes, contest.outcome.strategy};
}

Outcome walk(const Diagram& diagram, const Request& request, const Outcome& built) {
  constexpr std::uint64_t kSolutionsBetweenPolls = 1024;
  constexpr double kSolutionsPerNode = 50;  // With fewer, listing the endings may cost more than it saves.
  Collector collector(request);
  Walker walker;
  if (built.count >
      static_cast<std::uint64_t>(request.budget_scale * kSolutionsPerNode * static_cast<double>(diagram.node_count())))
    walker.list_endings(diagram);
  walker.walk(diagram, diagram.root(), {}, [&](std::span<const OptionId> solution) {
    return collector.take(solution) && (collector.found() % kSolutionsBetweenPolls != 0 || collector.poll(0));
  });
  Outcome outcome = collector.finish(built.nodes);
  outcome.strategy = built.strategy;
  return outcome;
}

// Walking a diagram is the quickest way to list solutions, but gives none until it is whole. So once depth-first search
// has met some, the strategies get only a moment more to build one.
std::optional<Outcome> enumerate(const Engines& engines, const Cover& cover, const Request& request) {
  constexpr Work kShortWait = 2e7;
  constexpr Work kLongestWait = 1e9;  // If the leader promises to end within it, or solutions are rare.
  constexpr std::uint64_t kManySolutions = 100;
  Lineup lineup(engines, cover, request);
  if (request.split != nullptr && lineup.can_stream()) return lineup.stream(request);
  if (request.split != nullptr && request.split->next_part() != 0) return Outcome{Status::unsolvable};
  Request building{
      .task = Task::enumerate, .stop = request.stop, .memory = request.memory, .budget_scale = request.budget_scale};
  if (lineup.can_stream()) building.limit = request.limit;
  const Contest contest = lineup.run(building, [&](const Contest& so_far) {
    if (!lineup.can_stream() || lineup.solutions_met() == 0) return false;
    const Work wait = lineup.solutions_met() >= kManySolutions ? kShortWait : kLongestWait;
    return so_far.spent > request.budget_scale * wait &&
           so_far.spent + so_far.leader->standing().left.value_or(0) > request.budget_scale * kLongestWait;
  });
  // A search that starts again may never meet the solutions that have just reached the limit.
  if (contest.leader != nullptr &&
      (contest.leader->standing().outcome.status != Status::stopped ||
       (contest.outcome.status == Status::limit && contest.leader->standing().holds_counted)))
    if (const std::optional<Diagram> diagram = contest.leader->take_diagram())
      return walk(*diagram, request, contest.outcome);
  if (request.stop.reached()) return Outcome{.nodes = contest.outcome.nodes};
  if (!lineup.can_stream()) return std::nullopt;
  Outcome outcome = lineup.stream(request);
  outcome.nodes += contest.outcome.nodes;
  return outcome;
}

Outcome search_or_refuse(const Engines& engines, const Cover& cover, const Request& request, const char* refusal) {
  std::optional<Outcome> outcome = try_search_with(engines, cover, request);
  if (!outcome) throw InputError(refusal);
  return std::move(*outcome);
}

}  // namespace

std::optional<Outcome> try_search_with(const Engines& engines, const Cover& cover, const Request& request) {
  if (request.task == Task::enumerate) return enumerate(engines, cover, request);
  if (request.split != nullptr) return count_parts(engines, cover, request);
  return unless_retired(count_or_find(engines, cover, request), request);
}

// Depth-first search never gives up.
Outcome search(const Cover& cover, const Request& request) {
  return search_or_refuse(all_engines(), cover, request, "");
}

Outcome search_frontier(const Cover& cover, const Request& request) {
  return search_or_refuse({.fixed_order = true, .propagating = true}, cover, request,
                          "the frontier backend cannot hold this search in its memory; use auto, or a larger --memory");
}

Outcome search_cdcl(const Cover& cover, const Request& request) {
  return search_or_refuse({.cdcl = true}, cover, request,
                          "the cdcl backend cannot hold this search in its memory; use auto, or a larger --memory");
}

std::optional<Diagram> compile_diagram(const Cover& cover, const StopCondition& stop, std::size_t memory) {
  const Request request{.task = Task::enumerate, .stop = stop, .memory = memory};
  Engines engines = all_engines();
  engines.links = false;
  Lineup lineup(engines, cover, request);
  const Contest contest = lineup.run(request);
  if (contest.outcome.status == Status::stopped) return std::nullopt;
  std::optional<Diagram> diagram = contest.leader->take_diagram();
  if (diagram) diagram->count_paths(cover.option_id_count());
  return diagram;
}

}  // namespace pips
