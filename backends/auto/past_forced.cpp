#include "backends/auto/auto.h"
#include "ir/restrict.h"
#include "ir/support/error.h"

namespace pips {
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

Outcome search_bitset(const Cover& cover, const Request& request) {
  const Engines alone{.bitset = true};
  if (std::optional<Outcome> outcome = try_search_with(alone, cover, request)) return *outcome;
  const std::vector<OptionId> forced = forced_options(cover);
  const RestrictedCover rest = restrict(cover, forced);
  std::vector<OptionId> whole = forced;
  const auto completed = [&](std::span<const OptionId> options) -> const std::vector<OptionId>& {
    whole.resize(forced.size());
    for (const OptionId option : options) whole.push_back(rest.origin[option]);
    return whole;
  };
  Request on_rest = request;
  on_rest.sink = [&](std::span<const OptionId> options) { return request.sink(completed(options)); };
  std::optional<Outcome> outcome = try_search_with(alone, rest.cover, on_rest);
  if (!outcome) throw InputError("the bitset backend would need over 1 GiB for this cover; use auto or mccw");
  if (request.task == Task::first && outcome->status == Status::solved)
    outcome->solution = completed(outcome->solution);
  return *outcome;
}

}  // namespace pips
