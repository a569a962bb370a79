#include "ir/dump.h"
#include "ir/item_names.h"
#include "ir/support/format.h"

namespace pips {
namespace {

// Knuth's format allows names that would mean something else in a dump.
bool fits_dump(const std::vector<std::string>& names, std::string_view forbidden) {
  return std::ranges::all_of(names, [&](const std::string& name) {
    return name.find_first_of(forbidden) == std::string::npos && name.find("//") == std::string::npos && name != "\\";
  });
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

}  // namespace

DumpPrinter::DumpPrinter(const Module& module)
    : module_(module), items_(item_names(module)), plain_colors_(fits_dump(module.names.colors, "")) {
  if (fits_dump(items_, "=[]")) return;
  for (const ItemId id : module.cover.item_ids()) items_[id] = format("i{}", id);
}

std::string DumpPrinter::item(ItemId id) const {
  const Item& item = module_.cover.item(id);
  if (!item.primary || (item.low == 1 && item.high == 1)) return items_[id];
  return format("{}[{}:{}]", items_[id], item.low, item.high);
}

std::string DumpPrinter::entries(OptionId id) const {
  std::string text;
  for (const Entry entry : module_.cover.entries(id)) {
    if (!text.empty()) text += ' ';
    text += items_[entry.item];
    if (entry.weight() > 1) text.append("=").append(std::to_string(entry.weight()));
    if (entry.color() != 0)
      text.append(":").append(plain_colors_ ? color_name(module_, entry.color()) : std::to_string(entry.color()));
  }
  return text;
}

std::string DumpPrinter::option(OptionId id) const {
  std::string text = entries(id).append(" // #").append(std::to_string(option_number(id)));
  if (!module_.board) return text;
  const Placement placed = module_.board->placement(id);
  return text + format(" {}-{} on {}-{}", placed.values[0], placed.values[1], items_[placed.cells[0]],
                       items_[placed.cells[1]]);
}

std::string print_dump(const Module& module) {
  std::string text = format("//! pips-dump {}\n", kDumpVersion);
  if (module.board) text += print_board_comments(module.board->puzzle());

  const DumpPrinter printer(module);
  std::string primary;
  std::string secondary;
  for (const ItemId id : module.cover.item_ids())
    (module.cover.item(id).primary ? primary : secondary).append(" ").append(printer.item(id));
  if (!secondary.empty() || primary.empty()) primary.append(" |").append(secondary);
  text.append(primary, 1) += '\n';

  for (const OptionId id : module.cover.options()) text.append(printer.option(id)) += '\n';
  text += "//! end\n";
  return text;
}

}  // namespace pips
