#include "backends/mccw/links.h"

namespace pips::mccw {

Links::Links(const Cover& cover, const StopCondition& stop) {
  constexpr std::size_t kRowsBetweenPolls = 1 << 12;
  std::size_t node_count = cover.item_count();
  for (const OptionId option : cover.options()) node_count += cover.entries(option).size();
  nodes_.reserve(node_count);
  colors_.reserve(node_count);
  options_.reserve(cover.options().size());
  repeats_last_.reserve(options_.capacity());
  starts_.reserve(options_.capacity() + 1);
  states_.reserve(cover.item_count());
  unmet_.reserve(cover.item_count());

  for (const ItemId id : cover.item_ids()) {
    const Item& item = cover.item(id);
    nodes_.push_back({id, id, id, 0, RowId(0)});
    colors_.push_back(0);
    states_.push_back(
        {-item.low, 0, item.high, item.high - item.low, static_cast<std::uint32_t>(unmet_.size()), item.primary});
    if (item.low > 0) unmet_.push_back(id);
  }
  starts_.push_back(nodes_.size());
  for (const OptionId option : cover.options()) {
    add_row(cover, option);
    if (starts_.size() % kRowsBetweenPolls == 0 && stop.reached()) return;
  }
  trail_.resize(options_.size());

  now_.unmet = unmet_.size();
  for (const ItemId item : cover.item_ids()) {
    now_.starved += states_[item].surplus < 0;
    const bool weighted = states_[item].surplus + cover.item(item).low > states_[item].length;
    if (weighted && length(item) > kRowsBetweenPolls && stop.reached()) return;
    if (weighted) sort_list(item);
  }
  complete_ = true;
}

void Links::add_row(const Cover& cover, OptionId option) {
  const std::span<const Entry> entries = cover.entries(option);
  if (std::ranges::any_of(entries, [&](Entry entry) { return entry.weight() > states_[entry.item].room; })) return;
  for (const Entry entry : entries) {
    const Weight weight = std::max(entry.weight(), 1);
    nodes_.push_back({0, 0, entry.item, weight, RowId(options_.size())});
    colors_.push_back(entry.color());
    append(nodes_.size() - 1);
    ++states_[entry.item].length;
    states_[entry.item].surplus += weight;
  }
  repeats_last_.push_back(!options_.empty() && std::ranges::equal(entries, cover.entries(options_.back())) ? 1 : 0);
  options_.push_back(option);
  starts_.push_back(nodes_.size());
}

void Links::append(std::uint32_t index) {
  Node& node = nodes_[index];
  node.up = nodes_[node.item].up;
  node.down = node.item;
  nodes_[node.up].down = index;
  nodes_[node.item].up = index;
}

void Links::sort_list(ItemId item) {
  std::vector<std::uint32_t> list;
  list.reserve(length(item));
  for (std::uint32_t index = nodes_[item].down; index != item; index = nodes_[index].down) list.push_back(index);
  std::ranges::stable_sort(list, std::greater(), [&](std::uint32_t index) { return nodes_[index].weight; });
  nodes_[item].up = nodes_[item].down = item;
  for (const std::uint32_t index : list) append(index);
}

}  // namespace pips::mccw
