#include <map>

#include "ir/dump.h"
#include "ir/item_names.h"
#include "ir/open_bounds.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {
namespace {

// In reading order, so that it does not matter which of two identical dominoes was placed.
std::string print_placed_comments(const Puzzle& puzzle, const Position& placed) {
  const CellNames names(puzzle);
  std::map<Cell, std::string> lines;
  for (std::size_t index = 0; index < placed.size(); ++index) {
    if (!placed[index]) continue;
    auto [first, second] = puzzle.dominoes[index];
    auto [one, other] = *placed[index];
    if (other < one) {
      std::swap(first, second);
      std::swap(one, other);
    }
    lines[one] = format("//! placed {}-{}@{}-{}\n", first, second, names.name(one), names.name(other));
  }
  std::string text;
  for (const auto& [cell, line] : lines) text += line;
  return text;
}

// Only the colors that are printed count, or the dump would not print the same once it is parsed.
bool a_color_needs_escapes(const Module& module) {
  const auto needs_them = [](const std::string& name) { return needs_escapes(name, NameKind::color); };
  if (std::ranges::none_of(module.names.colors, needs_them)) return false;
  for (const OptionId option : module.cover.options())
    for (const Entry entry : module.cover.entries(option))
      if (entry.color() != 0 && needs_them(color_name(module, entry.color()))) return true;
  return false;
}

bool needs_version_2(const Module& module) {
  return !module.open.items.empty() || (module.board && !module.names.items.empty()) ||
         std::ranges::any_of(module.placed, [](const auto& cells) { return cells.has_value(); }) ||
         std::ranges::any_of(module.names.items,
                             [](const auto& name) { return needs_escapes(name, NameKind::item); }) ||
         a_color_needs_escapes(module);
}

}  // namespace

DumpPrinter::DumpPrinter(const Module& module, Spelling spelling)
    : module_(module), spelling_(spelling), items_(item_names(module)) {
  for (std::string& name : items_) name = spelled(name, NameKind::item);
}

std::string DumpPrinter::spelled(std::string_view name, NameKind kind) const {
  return spelling_ == Spelling::escaped ? escape_name(name, kind) : printable(name);
}

std::string DumpPrinter::item(ItemId id) const {
  const Item& item = module_.cover.item(id);
  if (is_open(module_, id)) return format("{}[{}:]", items_[id], item.low);
  if (!item.primary || (item.low == 1 && item.high == 1)) return items_[id];
  return format("{}[{}:{}]", items_[id], item.low, item.high);
}

std::string DumpPrinter::entries(OptionId id) const {
  std::string text;
  for (const Entry entry : module_.cover.entries(id)) {
    if (!text.empty()) text += ' ';
    text += items_[entry.item];
    if (const std::int64_t weight = full_weight(module_, id, entry); weight > 1)
      text.append("=").append(std::to_string(weight));
    if (entry.color() != 0) text.append(":").append(spelled(color_name(module_, entry.color()), NameKind::color));
  }
  return text;
}

std::string DumpPrinter::option(OptionId id) const {
  std::string text = entries(id).append(" // #").append(std::to_string(option_number(id)));
  if (const std::string_view label = option_label(module_, id); !label.empty()) text.append(" ") += printable(label);
  if (!module_.board) return text;
  const Placement placed = module_.board->placement(id);
  return text + format(" {}-{} on {}-{}", placed.values[0], placed.values[1], items_[placed.cells[0]],
                       items_[placed.cells[1]]);
}

std::string DumpPrinter::labeled(OptionId id) const {
  const std::string_view label = option_label(module_, id);
  return label.empty() ? entries(id) : format("{} // {}", entries(id), printable(label));
}

std::string print_board_comments(const Puzzle& puzzle) {
  std::string text = "//! dominoes";
  for (const auto [first, second] : puzzle.dominoes) text += format(" {}-{}", first, second);
  for (const Region& region : puzzle.regions) {
    const RuleInfo& rule = rule_info(region.rule);
    text += format("\n//! region {} {}", region.name.empty() ? "-" : region.name, rule.name);
    if (rule.has_target) text += format(" {}", region.target);
    for (const Cell cell : region.cells) text += format(" {},{}", cell.row, cell.column);
  }
  return text + '\n';
}

std::string print_dump(const Module& module) {
  const int version = needs_version_2(module) ? 2 : 1;
  std::string text = format("//! pips-dump {}\n", version);
  if (module.board)
    text += print_board_comments(module.board->puzzle()) + print_placed_comments(module.board->puzzle(), module.placed);

  const DumpPrinter printer(module, version == 2 ? DumpPrinter::Spelling::escaped : DumpPrinter::Spelling::as_given);
  std::string primary;
  std::string secondary;
  for (const ItemId id : module.cover.item_ids())
    (module.cover.item(id).primary ? primary : secondary).append(" ").append(printer.item(id));
  if (!secondary.empty() || primary.empty()) primary.append(" |").append(secondary);
  text.append(primary, 1) += '\n';

  std::size_t printed = 0;
  for (const OptionId id : module.cover.options()) {
    poll_stop(++printed);
    text.append(printer.option(id)) += '\n';
  }
  text += "//! end\n";
  return text;
}

}  // namespace pips
