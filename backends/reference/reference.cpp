#include "backends/reference/reference.h"

#include "backends/collector.h"
#include "ir/tally.h"

namespace pips {
namespace {

struct Subproblem {
  Tally tally;
  std::vector<OptionId> chosen;
  std::vector<OptionId> candidates;  // Undecided, and each still fits.
  double share;
};

// A candidate on the unmet item that has the fewest, or any candidate once all items are met. Nothing if there is none.
std::optional<OptionId> option_to_decide(const Cover& cover, const Subproblem& problem) {
  std::vector<std::size_t> counts(cover.item_count());
  std::vector<std::optional<OptionId>> examples(cover.item_count());
  for (const OptionId option : problem.candidates) {
    for (const Entry entry : cover.entries(option)) {
      if (counts[entry.item]++ == 0) examples[entry.item] = option;
    }
  }
  std::optional<ItemId> scarcest;
  for (const ItemId item : cover.item_ids())
    if (problem.tally.weight(item) < cover.item(item).low && (!scarcest || counts[item] < counts[*scarcest]))
      scarcest = item;
  if (scarcest) return examples[*scarcest];
  return problem.candidates.empty() ? std::nullopt : std::optional(problem.candidates.front());
}

}  // namespace

Outcome search_reference(const Cover& cover, const Request& request) {
  std::vector<Subproblem> pending{{Tally(cover), {}, {}, 1}};
  for (const OptionId option : cover.options())
    if (pending[0].tally.fits(option)) pending[0].candidates.push_back(option);

  Collector collector(request);
  std::uint64_t nodes = 0;
  double share_done = 0;
  while (!pending.empty() && collector.poll(share_done)) {
    ++nodes;
    Subproblem without = std::move(pending.back());
    pending.pop_back();
    const std::optional<OptionId> option = option_to_decide(cover, without);
    if (!option) {
      share_done += without.share;
      if (without.tally.lower_bounds_met() && !collector.take(without.chosen)) break;
      continue;
    }
    std::erase(without.candidates, *option);
    without.share /= 2;
    Subproblem with = without;
    with.tally.add(*option);
    with.chosen.push_back(*option);
    std::erase_if(with.candidates, [&](OptionId other) { return !with.tally.fits(other); });
    // Dropping a dead end now keeps the stack short on a long chain of forced options.
    if (option_to_decide(cover, without) || without.tally.lower_bounds_met()) {
      pending.push_back(std::move(without));
    } else {
      with.share *= 2;
    }
    pending.push_back(std::move(with));
  }
  return collector.finish(nodes);
}

}  // namespace pips
