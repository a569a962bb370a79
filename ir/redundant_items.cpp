#include "ir/redundant_items.h"

#include "ir/support/stop.h"

namespace pips {
namespace {

// For each item, or empty if none is.
std::vector<bool> find_redundant(const Cover& cover) {
  const auto may_be = [&](ItemId id) { return cover.item(id).low == 0 && cover.item(id).high > 1; };
  bool any = false;
  for (const ItemId id : cover.item_ids()) any |= may_be(id);
  if (!any) return {};

  std::vector<std::int64_t> totals(cover.item_count());
  for (const OptionId option : cover.options())
    for (const Entry entry : cover.entries(option)) totals[entry.item] += entry.weight();
  std::vector<bool> redundant(cover.item_count());
  for (const ItemId id : cover.item_ids())
    redundant[id] = may_be(id) && totals[id] > 0 && totals[id] <= cover.item(id).high;
  return std::ranges::count(redundant, true) > 0 ? redundant : std::vector<bool>();
}

}  // namespace

std::optional<Cover> without_redundant_items(const Cover& cover, std::optional<ItemId> waived) {
  std::vector<bool> redundant = find_redundant(cover);
  if (waived) {
    redundant.resize(cover.item_count());
    redundant[*waived] = true;
  }
  if (redundant.empty()) return std::nullopt;

  Cover lighter;
  for (const ItemId id : cover.item_ids()) lighter.add_item(redundant[id] ? Item{0, 1, true} : cover.item(id));
  std::vector<Entry> kept;
  for (const OptionId option : cover.options()) {
    poll_stop(option);
    kept.clear();
    for (const Entry entry : cover.entries(option))
      if (!redundant[entry.item]) kept.push_back(entry);
    // An option must name a primary item, so one that is left with none gets an item of its own.
    if (std::ranges::none_of(kept, [&](Entry entry) { return cover.item(entry.item).primary; }))
      kept.push_back(Entry::weighted(lighter.add_primary(0, 1)));
    lighter.skip_options(option - lighter.option_id_count());
    lighter.add_option(kept);
  }
  lighter.skip_options(cover.option_id_count() - lighter.option_id_count());
  if (!waived) lighter.mark_implied(cover.implied_items().first, cover.implied_items().second);
  return lighter;
}

}  // namespace pips
