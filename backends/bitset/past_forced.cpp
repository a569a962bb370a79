#include "backends/bitset/bitset.h"
#include "ir/restrict.h"
#include "ir/support/error.h"

namespace pips::bitset {
namespace {

// Those that are the only option of an item with a lower bound.
std::vector<OptionId> forced_options(const Cover& cover) {
  std::vector<std::uint32_t> counts(cover.item_count());
  for (const OptionId option : cover.options())
    for (const Entry entry : cover.entries(option)) ++counts[entry.item];
  const auto needs_it = [&](Entry entry) { return counts[entry.item] == 1 && cover.item(entry.item).low > 0; };
  std::vector<OptionId> forced;
  for (const OptionId option : cover.options())
    if (std::ranges::any_of(cover.entries(option), needs_it)) forced.push_back(option);
  return forced;
}

}  // namespace

Outcome search_past_forced(const Cover& cover, const Request& request) {
  // Whether a matrix fits depends on the kernel, so shards from different CPUs could take different ways.
  const std::vector<OptionId> forced = request.split == nullptr ? forced_options(cover) : std::vector<OptionId>();
  const RestrictedCover rest = restrict(cover, {forced, {}});
  Matrix matrix = lay_out(rest.cover, request);
  if (!matrix.fits()) throw InputError("the bitset backend would need over 1 GiB for this cover; use auto or mccw");

  std::vector<OptionId> whole = forced;
  const auto completed = [&](std::span<const OptionId> options) -> const std::vector<OptionId>& {
    whole.resize(forced.size());
    for (const OptionId option : options) whole.push_back(rest.origin[option]);
    return whole;
  };
  Request on_rest = request;
  on_rest.sink = [&](std::span<const OptionId> options) { return request.sink(completed(options)); };
  Outcome outcome = search(matrix, on_rest);
  if (request.task == Task::first && outcome.status == Status::solved) outcome.solution = completed(outcome.solution);
  return outcome;
}

}  // namespace pips::bitset
