#include "ir/item_names.h"

#include <stdexcept>

#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

// A name is the word, then any region and any detail, joined by underscores. Saved dumps rely on these.
struct RoleSpelling {
  ItemRole::Type type;
  std::string_view word;
  bool has_region;
  bool has_detail;
};

constexpr RoleSpelling kRoleSpellings[]{
    {ItemRole::Type::total, "sum", true, false},
    {ItemRole::Type::equal, "equal", true, false},
    {ItemRole::Type::once, "once", true, true},
    {ItemRole::Type::prime, "prime", true, true},
    {ItemRole::Type::blanks, "blanks", true, false},
    {ItemRole::Type::apart, "apart", true, true},
    {ItemRole::Type::deficit, "deficit", true, false},
    {ItemRole::Type::residual, "residual", false, false},
    {ItemRole::Type::residual_deficit, "residual_deficit", false, false},
    {ItemRole::Type::leftover, "leftover", false, false},
    {ItemRole::Type::leftover_deficit, "leftover_deficit", false, false},
    {ItemRole::Type::spare, "spare", false, true},
    {ItemRole::Type::never, "never", false, false},
};

std::optional<ItemRole> role_spelled(const Board& board, const RoleSpelling& spelling, std::string_view name) {
  if (!name.starts_with(spelling.word)) return std::nullopt;
  name.remove_prefix(spelling.word.size());
  ItemRole role{spelling.type};
  if (spelling.has_detail) {
    const std::size_t split = name.rfind('_');
    const auto detail = split == std::string_view::npos ? std::nullopt : parse_integer(name.substr(split + 1));
    if (!detail || *detail < 0 || *detail > limits::kPips) return std::nullopt;
    role.detail = static_cast<int>(*detail);
    name = name.substr(0, split);
  }
  if (!spelling.has_region) return name.empty() ? std::optional(role) : std::nullopt;
  if (!take_prefix(name, "_") || name.empty()) return std::nullopt;
  for (const RegionId region : board.region_ids())
    if (board.region(region).name == name) return ItemRole{role.type, static_cast<int>(region), role.detail};
  return std::nullopt;
}

}  // namespace

std::string role_name(const Board& board, ItemRole role) {
  if (role.type == ItemRole::Type::cell) return name_of(board, CellId(role.subject));
  if (role.type == ItemRole::Type::domino) {
    const Kind& kind = board.kinds()[role.subject];
    return format("d{}_{}", kind.values[0], kind.values[1]);
  }
  const RoleSpelling* spelling = std::ranges::find(kRoleSpellings, role.type, &RoleSpelling::type);
  if (spelling == std::end(kRoleSpellings)) throw std::logic_error("an item's role has no row in kRoleSpellings");
  std::string name(spelling->word);
  if (spelling->has_region) name += '_' + board.region(RegionId(role.subject)).name;
  if (spelling->has_detail) name += '_' + std::to_string(role.detail);
  return name;
}

std::optional<ItemRole> role_named(const Board& board, std::string_view name) {
  if (name.size() > 1 && name[0] == 'r' && is_digit(name[1])) {
    const std::optional<Cell> cell = CellNames(board.puzzle()).parse(name);
    const std::optional<CellId> id = cell ? board.find_cell(*cell) : std::nullopt;
    return id ? std::optional(ItemRole{ItemRole::Type::cell, static_cast<int>(*id)}) : std::nullopt;
  }
  if (name.size() > 1 && name[0] == 'd' && is_digit(name[1])) {
    for (const KindId kind : board.kind_ids())
      if (const ItemRole role{ItemRole::Type::domino, static_cast<int>(kind)}; role_name(board, role) == name)
        return role;
  }
  for (const RoleSpelling& spelling : kRoleSpellings)
    if (const std::optional<ItemRole> role = role_spelled(board, spelling, name)) return role;
  return std::nullopt;
}

std::string item_name(const Module& module, ItemId item) {
  if (module.board && module.roles[item].type != ItemRole::Type::named)
    return role_name(*module.board, module.roles[item]);
  const std::vector<std::string>& names = module.names.items;
  const std::size_t place = module.board ? module.roles[item].subject : item.value;
  if (place < names.size() && !names[place].empty()) return names[place];
  std::string made_up = format("i{}", item);
  while (std::ranges::find(names, made_up) != names.end()) made_up += '_';
  return made_up;
}

std::vector<std::string> item_names(const Module& module) {
  return names_of(module.cover.item_ids(), [&](ItemId item) { return item_name(module, item); });
}

std::optional<ItemId> find_item_named(const Module& module, std::string_view name) {
  for (const ItemId item : module.cover.item_ids())
    if (item_name(module, item) == name) return item;
  return std::nullopt;
}

std::string color_name(const Module& module, Color color) {
  if (module.board && color <= kNumberedColors) return std::to_string(color - 1);
  const std::size_t place = color - 1 - (module.board ? kNumberedColors : 0);
  return place < module.names.colors.size() ? module.names.colors[place] : std::to_string(color);
}

std::string_view option_label(const Module& module, OptionId option) {
  return option < module.names.labels.size() ? std::string_view(module.names.labels[option]) : "";
}

}  // namespace pips
