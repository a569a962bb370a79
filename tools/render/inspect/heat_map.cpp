#include <cmath>

#include "tools/render/draw/board_svg.h"
#include "tools/render/draw/markup.h"
#include "tools/render/figures.h"
#include "tools/render/inspect/pictures.h"

namespace pips {
namespace {

constexpr std::size_t kMostItemTiles = 120;
constexpr std::size_t kLongestValueList = 9;  // That fits a cell.

// The square root keeps the small counts of late passes apart.
double heat_of(std::size_t options, std::size_t most) {
  return most == 0 ? 0 : std::sqrt(static_cast<double>(options) / static_cast<double>(most));
}

// "0 1 4–6"
std::string list_values(ValueSet values) {
  std::vector<std::string> runs;
  while (values != 0) {
    const int first = std::countr_zero(values);
    const int length = std::countr_one(values >> first);
    runs.push_back(length > 2 ? format("{}–{}", first, first + length - 1) : std::to_string(first));
    values &= ~low_bits(first + (length > 2 ? length : 1));
  }
  return join(runs, " ");
}

// For the first `items`. A board's cells are the first of all.
std::vector<std::size_t> options_by_item(const Cover& cover, const OptionSet& options, std::size_t items) {
  poll_stop();
  std::vector<std::size_t> counts(cover.item_count());
  std::size_t seen = 0;
  for (const OptionId option : options) {
    poll_stop(seen++);
    for (const Entry entry : cover.entries(option)) ++counts[entry.item];
  }
  counts.resize(items);
  return counts;
}

std::string draw_cell_heat(const Board& board, const OptionSet& options, const std::vector<std::size_t>& counts,
                           std::size_t most) {
  std::vector<ValueSet> values(board.cell_count());
  std::vector<OptionId> forced;
  std::size_t seen = 0;
  for (const OptionId option : options) {
    poll_stop(seen++);
    const Placement placement = board.placement(option);
    for (const int side : {0, 1}) values[placement.cells[side]] |= bit(placement.values[side]);
    if (counts[placement.cells[0]] == 1 && counts[placement.cells[1]] == 1) forced.push_back(option);
  }

  BoardPicture picture{.position = board.position_of(forced), .tray = false, .names = true};
  for (const CellId cell : board.cell_ids()) {
    const std::string list = list_values(values[cell]);
    picture.notes[board.cell(cell)] = {
        std::to_string(counts[cell]), shortened(list, kLongestValueList),
        counted(counts[cell], "option") + (characters_in(list) > kLongestValueList ? ", showing " + list : ""),
        heat_of(counts[cell], most)};
    if (counts[cell] == 0) picture.marked_cells.push_back(board.cell(cell));
  }
  for (const std::optional<CellPair>& cells : picture.position)
    if (cells)
      for (const Cell cell : *cells) picture.notes[cell] = {.heat = 0};
  return draw_board_svg(board.puzzle(), picture);
}

std::string draw_item_heat(const Module& module, const std::vector<std::size_t>& counts, std::size_t most) {
  std::string html = R"(<div class="item-tiles">)";
  for (const ItemId item : IdRange<ItemId>{std::min(counts.size(), kMostItemTiles)})
    html += format(R"(<span style="--heat:{:.0f}%"><b>{}</b> {}</span>)", 100 * heat_of(counts[item], most),
                   grouped(counts[item]), escape_markup(shortened(item_name(module, item), 24)));
  html += "</div>";
  if (counts.size() > kMostItemTiles)
    html += format(R"(<p class="note">The first {} of {} items.</p>)", kMostItemTiles, grouped(counts.size()));
  return html;
}

}  // namespace

std::string draw_heat_map(const Trace& trace, std::size_t steps) {
  const Module& module = trace.before;
  const OptionSet options = trace.options_after(steps);
  const std::size_t items = module.board ? module.board->cell_count() : module.cover.item_count();
  const std::size_t most =
      items == 0 ? 0 : std::ranges::max(options_by_item(module.cover, module.cover.options(), items));
  const std::vector<std::size_t> counts = options_by_item(module.cover, options, items);
  return module.board ? draw_cell_heat(*module.board, options, counts, most) : draw_item_heat(module, counts, most);
}

}  // namespace pips
