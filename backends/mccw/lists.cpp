#include "backends/mccw/lists.h"

namespace pips::mccw {

Lists::Lists(const Survey& survey, const StopCondition& stop)
    : row_count(survey.option_count()), option_id_count(survey.cover().option_id_count()) {
  constexpr std::size_t kRowsBetweenPolls = 1 << 12;
  const std::size_t most_nodes = survey.item_count() + survey.entry_count();
  vertical.resize(most_nodes);
  item_of.resize(most_nodes);
  row_of.resize(most_nodes);
  amounts.resize(most_nodes);
  options.resize(most_nodes);
  items.reserve(survey.item_count());

  for (const ItemId item : survey.cover().item_ids()) {
    const ItemKind kind = survey.item(item).kind;
    const Item& bounds = survey.bounds(item);
    items.push_back(kind == ItemKind::counted ? bounds : Item{kind == ItemKind::required ? 1 : 0, 1, bounds.primary});
    has_multiplicities |= kind == ItemKind::counted;
    vertical[item] = {head(item), head(item)};
    amounts[item] = 0;
  }

  std::uint32_t end = items.size();
  for (std::size_t row = 0; row < row_count; ++row) {
    if ((row + 1) % kRowsBetweenPolls == 0 && stop.reached()) return;
    const NodeId first(end);
    for (const Entry entry : survey.entries(row)) {
      const Survey::ItemFacts& facts = survey.item(entry.item);
      if (facts.kind == ItemKind::unused) continue;
      const NodeId node(end++);
      item_of[node] = entry.item;
      amounts[node] = facts.takes_one() ? 1 : entry.amount;
      options[node] = survey.origin(row);
      append(node);
    }
    std::fill(row_of.data() + first, row_of.data() + end, Row{first, end});
  }
  item_of.resize(end);

  for (const ItemId item : survey.cover().item_ids()) {
    const Survey::ItemFacts& facts = survey.item(item);
    if (facts.kind != ItemKind::counted || facts.most <= 1) continue;
    has_weights = true;
    if (facts.options > kRowsBetweenPolls && stop.reached()) return;
    if (facts.least < facts.most) sort_list(item);
  }
  complete = true;
}

void Lists::append(NodeId node) {
  const NodeId top = head(item_of[node]);
  const NodeId last = vertical[top].up;
  vertical[node] = {last, top};
  vertical[last].down = vertical[top].up = node;
}

void Lists::sort_list(ItemId item) {
  std::vector<NodeId> list;
  for (NodeId node = vertical[item].down; node != item; node = vertical[node].down) list.push_back(node);
  std::ranges::stable_sort(list, std::greater(), [&](NodeId node) { return amounts[node]; });
  vertical[item] = {head(item), head(item)};
  for (const NodeId node : list) append(node);
}

}  // namespace pips::mccw
