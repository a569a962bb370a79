#include "ir/open_bounds.h"

#include "ir/item_names.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

std::pair<std::uint32_t, std::uint32_t> place_of(const OpenBounds::FullWeight& full) {
  return {full.option, full.item};
}

// Where the weights add up to more than a bound may be, each is cut to the lower bound. That keeps the solutions, as
// an option that meets the bound alone still does.
void cut_weights(Module& module, const std::vector<bool>& too_heavy, std::vector<std::int64_t>& totals) {
  std::vector<OpenBounds::FullWeight> full_weights;
  for (const OptionId option : module.cover.options()) {
    for (Entry& entry : module.cover.entries_to_edit(option)) {
      if (!too_heavy[entry.item]) continue;
      const std::int64_t weight = full_weight(module, option, entry);
      entry.amount = std::min(entry.amount, std::max(module.cover.item(entry.item).low, 1));
      totals[entry.item] -= weight - entry.amount;
      if (weight != entry.amount) full_weights.push_back({option, entry.item, weight});
    }
  }
  module.open.full_weights = std::move(full_weights);
  sort_full_weights(module.open);
}

}  // namespace

void sort_full_weights(OpenBounds& open) { std::ranges::sort(open.full_weights, {}, place_of); }

bool is_open(const Module& module, ItemId item) { return std::ranges::binary_search(module.open.items, item); }

std::int64_t full_weight(const Module& module, OptionId option, Entry entry) {
  const auto& all = module.open.full_weights;
  const auto wanted = place_of({option, entry.item, 0});
  const auto found = std::ranges::lower_bound(all, wanted, {}, place_of);
  return found != all.end() && place_of(*found) == wanted ? found->weight : entry.weight();
}

std::vector<std::int64_t> weights_on(const Module& module, ItemId item) {
  std::vector<std::int64_t> weights(module.cover.option_id_count());
  for (const OptionId option : module.cover.options())
    for (const Entry entry : module.cover.entries(option))
      if (entry.item == item) weights[option] = full_weight(module, option, entry);
  return weights;
}

void close_open_bounds(Module& module) {
  if (module.open.items.empty()) return;
  Cover& cover = module.cover;
  sort_full_weights(module.open);
  std::vector<std::int64_t> totals(cover.item_count());
  for (const OptionId option : cover.options()) {
    for (const Entry entry : cover.entries(option)) {
      const std::int64_t weight = full_weight(module, option, entry);
      if (weight > limits::kOpenTotal - totals[entry.item])
        throw InputError(format("the weights on {} add up past the limit of {}",
                                in_quotes(item_name(module, entry.item)), limits::kOpenTotal));
      totals[entry.item] += weight;
    }
  }

  std::vector<bool> too_heavy(cover.item_count());
  for (const ItemId item : module.open.items) too_heavy[item] = totals[item] > limits::kWeight;
  if (std::ranges::count(too_heavy, true) > 0) cut_weights(module, too_heavy, totals);

  for (const ItemId item : module.open.items) {
    if (totals[item] > limits::kWeight)
      throw InputError(format("the weights on {}, each cut to its lower bound, add up past the limit of {}",
                              in_quotes(item_name(module, item)), limits::kWeight));
    cover.set_upper_bound(item, std::max({static_cast<Weight>(totals[item]), cover.item(item).low, 1}));
  }
}

}  // namespace pips
