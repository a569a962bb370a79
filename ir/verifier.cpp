#include "ir/verifier.h"

#include "ir/dump.h"
#include "ir/item_names.h"
#include "ir/limits.h"
#include "ir/option_check.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {
namespace {

using Cause = std::optional<std::string>;

// The cells come first, then the dominoes, as the board numbers them; every other role is there at most once.
Cause fault_in_roles(const Module& module) {
  const Board& board = *module.board;
  const std::size_t fixed = board.cell_count() + board.kinds().size();
  if (module.roles.size() != module.cover.item_count()) return "the items and their roles differ in number";
  if (module.cover.option_id_count() != board.option_count()) return "the options are not numbered as the board's are";
  for (std::size_t index = 0; index < fixed; ++index) {
    const bool is_cell = index < board.cell_count();
    const int subject = static_cast<int>(is_cell ? index : index - board.cell_count());
    const ItemRole role{is_cell ? ItemRole::Type::cell : ItemRole::Type::domino, subject};
    const Weight uses = is_cell ? 1 : board.kinds()[subject].copies;
    if (index >= module.roles.size() || module.roles[index] != role ||
        module.cover.item(ItemId(index)) != Item{uses, uses, true})
      return format("item {} must be {}[{}:{}]", index + 1, role_name(board, role), uses, uses);
  }
  std::vector<std::string> names;
  for (std::size_t index = 0; index < module.roles.size(); ++index) {
    const ItemRole role = module.roles[index];
    const bool is_named = role.type == ItemRole::Type::named;
    if (index >= fixed && !is_named &&
        (role.type == ItemRole::Type::cell || role.type == ItemRole::Type::domino || role.subject < 0 ||
         role.subject >= std::ssize(board.puzzle().regions) || role_named(board, role_name(board, role)) != role))
      return format("item {} stands for nothing on the board", index + 1);
    names.push_back(item_name(module, ItemId(index)));
    if (is_named) continue;
    const Item& item = module.cover.item(ItemId(index));
    if (item.high == 0) return format("item {} has an upper bound of 0", names.back());
    if (role.type == ItemRole::Type::never && item != Item{0, 1, true}) return "item never must be never[0:1]";
  }
  std::ranges::sort(names);
  if (const auto twice = std::ranges::adjacent_find(names); twice != names.end())
    return format("item {} is there twice", *twice);
  return std::nullopt;
}

Cause fault_in_items(const Module& module) {
  if (Cause cause = module.board ? fault_in_roles(module) : std::nullopt) return cause;
  for (const ItemId id : module.cover.item_ids()) {
    const Item& item = module.cover.item(id);
    if (item.low < 0 || item.low > item.high || item.high > limits::kWeight ||
        (!item.primary && item != Item{0, 1, false}))
      return format("item {} cannot have the bounds [{}:{}]", item_name(module, id), item.low, item.high);
  }
  return std::nullopt;
}

Cause fault_in_entries(const Module& module, OptionId option, OptionCheck& check) {
  const std::span<const Entry> entries = module.cover.entries(option);
  if (const OptionFault fault = check.fault_in(module.cover, entries))
    return fault.describe([&](ItemId item) { return printable(item_name(module, item)); });
  // Whoever makes a cover leaves these out.
  const auto weightless = std::ranges::find(entries, 0, &Entry::amount);
  if (weightless == entries.end()) return std::nullopt;
  return format("it has an entry of weight 0 for {}", printable(item_name(module, weightless->item)));
}

Cause fault_in_placement(const Module& module, OptionId option) {
  const Board& board = *module.board;
  const Placement placement = board.placement(option);
  const std::span<const Entry> entries = module.cover.entries(option);
  const std::size_t fixed = board.cell_count() + board.kinds().size();
  const auto has = [&](std::size_t item) { return std::ranges::count(entries, Entry::weighted(ItemId(item))) == 1; };
  if (has(placement.cells[0]) && has(placement.cells[1]) && has(board.cell_count() + placement.kind) &&
      std::ranges::count_if(entries, [&](Entry entry) { return entry.item < fixed; }) == 3)
    return std::nullopt;
  return format("its number stands for {}, but it names other cells or dominoes", name_of(board, placement));
}

}  // namespace

std::optional<Fault> verify(const Module& module) {
  if (Cause cause = fault_in_items(module)) return Fault{*cause};
  OptionCheck check;
  std::size_t checked = 0;
  for (const OptionId option : module.cover.options()) {
    poll_stop(++checked);
    Cause cause = fault_in_entries(module, option, check);
    if (!cause && module.board) cause = fault_in_placement(module, option);
    if (cause) return Fault{*cause, option};
  }
  return std::nullopt;
}

std::string describe(const Fault& fault) {
  return fault.option ? format("option {}: {}", option_number(*fault.option), fault.cause) : fault.cause;
}

}  // namespace pips
