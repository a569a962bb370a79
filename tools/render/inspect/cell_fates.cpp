#include "pips/inspect.h"

#include "tools/lib/search/naming.h"
#include "tools/lib/search/run.h"
#include "tools/render/inspect/trace_text.h"

namespace pips {
namespace {

Trace trace_with_reasons(const Instance& instance, const SearchSettings& settings) {
  instance.need_board();
  const CallBudget budget(settings);
  return trace_passes(module_of(instance), pipeline_for(Task::count, settings.passes), {.reasons = true});
}

void write_fates_on(JsonWriter& json, const Trace& trace, CellId cell) {
  const Board& board = *trace.before.board;
  json.field("cell", board.cell(cell)).field("name", name_of(board, cell));
  json.objects("sides", board.links(cell), [&](const Link& link) {
    json.field("name", name_of(board, link.other));
    json.objects("fates", IdRange<TileId>{board.tiles().size()}, [&](TileId tile) {
      const OptionId option = board.option_of(link.edge, tile);
      const std::array<int, 2> values = board.placement(option).values;
      std::vector<Cell> marked;
      if (const Removal* removal = trace.removal_of(option))
        marked = board.cells(cells_of(trace.after, removal->reason->argument));
      const Position alone = board.position_of({&option, 1});
      const auto placed = std::ranges::find_if(alone, [](const auto& cells) { return cells.has_value(); });
      json.field("option", std::to_string(option_number(option)));
      json.field("survived", trace.after.cover.options().contains(option));
      json.field("values", Domino{values[link.side], values[1 - link.side]})
          .field("text", describe_fate(trace, option));
      json.field("domino", placed - alone.begin()).field("cells", *placed).field("marked", marked);
    });
  });
}

}  // namespace

void write_cell_fates(JsonWriter& json, const Instance& instance, Cell cell, const SearchSettings& settings) {
  const Trace trace = trace_with_reasons(instance, settings);
  const std::optional<CellId> id = trace.before.board->find_cell(cell);
  if (!id) throw InputError(format("cell [{}, {}] is not on the board", cell.row, cell.column));
  write_fates_on(json, trace, *id);
}

void write_cell_fates(JsonWriter& json, const Instance& instance, const std::string& option,
                      const SearchSettings& settings) {
  const Trace trace = trace_with_reasons(instance, settings);
  write_fates_on(json, trace, trace.before.board->placement(parse_options(trace.before, "#" + option).at(0)).cells[0]);
}

}  // namespace pips
