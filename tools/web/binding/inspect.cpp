#include "ir/dump.h"
#include "tools/lib/search/run.h"
#include "tools/render/draw/markup.h"
#include "tools/render/figures.h"
#include "tools/render/inspect/report.h"
#include "tools/render/inspect/why.h"
#include "tools/web/binding/call.h"

namespace pips::web {
namespace {

constexpr std::size_t kLiveTreeNodes = 30'000;  // Few enough to follow each switch of a pass at once.
constexpr std::size_t kLongestDumpShown = 100'000;
constexpr double kTimingMicroseconds = 20'000;
constexpr double kLongSearchMicroseconds = 200'000;

Pipeline pipeline_in(const Arguments& arguments) { return parse_pipeline(arguments["passes"].text); }

ReportSettings settings_in(const Arguments& arguments) {
  return {.search = {.memory = kBudget.memory, .passes = arguments["passes"].text},
          .timing_microseconds = kTimingMicroseconds};
}

std::string dump_in(const Arguments& arguments) {
  return print_dump(compile(arguments.puzzle(), pipeline_in(arguments)));
}

}  // namespace

void call_stages(const Arguments& arguments, JsonWriter& json) {
  json.key("stages").begin_array();
  for (const Stage& stage : pipeline_in(arguments)) {
    json.begin_object().field("repeated", stage.repeated).key("passes").begin_array();
    for (const Pass* pass : stage.passes) json.value(pass->name);
    json.end_array().end_object();
  }
  json.end_array();
}

void call_inspect(const Arguments& arguments, JsonWriter& json) {
  ReportSettings settings = settings_in(arguments);
  settings.tree_nodes = kLiveTreeNodes;
  const ReportParts parts = make_report_parts(arguments.puzzle(), settings);
  json.field("headlines", parts.headlines).field("funnel", parts.funnel).field("trees", parts.trees);
  json.field("matrix", parts.matrix).field("dump", shortened(dump_in(arguments), kLongestDumpShown));
}

void call_report(const Arguments& arguments, JsonWriter& json) {
  const Instance instance = arguments.puzzle();
  json.field("text", make_report(arguments["title"].text, {&instance, 1}, settings_in(arguments)).html);
}

void call_dump(const Arguments& arguments, JsonWriter& json) { json.field("text", dump_in(arguments)); }

// What became of each placement on a cell, or on the first cell of the option with a given number.
void call_why(const Arguments& arguments, JsonWriter& json) {
  const Trace trace = trace_passes(module_of(arguments.puzzle()), pipeline_in(arguments), {.reasons = true});
  const Board& board = *trace.before.board;
  const CellId cell = arguments.has("option")
                          ? board.placement(parse_options(trace.before, "#" + arguments["option"].text).at(0)).cells[0]
                          : board.find_cell(arguments.cell("cell")).value();
  json.field("cell", board.cell(cell)).field("name", name_of(board, cell)).key("sides").begin_array();
  for (const Link& link : board.links(cell)) {
    json.begin_object().field("name", name_of(board, link.other)).key("fates").begin_array();
    for (const TileId tile : IdRange<TileId>{board.tiles().size()}) {
      const OptionId option = board.option_of(link.edge, tile);
      const Fate fate = fate_of(trace, option);
      const std::array<int, 2> values = board.placement(option).values;
      std::vector<Cell> marked;
      if (fate.removal != nullptr)
        for (const CellId about : cells_behind(trace, fate)) marked.push_back(board.cell(about));
      const Position alone = board.position_of({&option, 1});
      const auto placed = std::ranges::find_if(alone, [](const auto& cells) { return cells.has_value(); });
      json.begin_object().field("option", std::to_string(option_number(option))).field("survived", fate.survived);
      json.field("values", Domino{values[link.side], values[1 - link.side]}).field("text", describe_fate(trace, fate));
      json.field("domino", placed - alone.begin()).field("cells", *placed).field("marked", marked).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
}

// A browser's clock ticks every 0.1 to 1 ms, so a quick search is repeated and averaged.
void call_time(const Arguments& arguments, JsonWriter& json) {
  const Instance instance = arguments.puzzle();
  const Query query{arguments["task"].text == "first" ? Task::first : Task::count};
  SearchSettings settings{.timeout = std::chrono::seconds(arguments["timeout"].integer),
                          .memory = kBudget.memory,
                          .backend = arguments["backend"].text,
                          .passes = arguments["passes"].text};
  const Answer warm_up = even_if_stopped([&] { return search(instance, query, settings); });
  const bool finished = warm_up.status != Status::stopped;
  json.field("finished", finished).field("count", warm_up.count).field("nodes", warm_up.nodes);
  json.field("solved", warm_up.has_solution);
  if (!finished) return;

  // Only the engine is timed.
  const Backend backend = find_backend(settings.backend);
  const Module module = compile(instance, pipeline_for(query.task, settings.passes));
  const Request request{.task = query.task, .memory = settings.memory};
  double microseconds = warm_up.search_us;
  if (microseconds < kLongSearchMicroseconds) {
    const Clock::time_point start = Clock::now();
    int runs = 0;
    do {
      for (const int end = 2 * runs + 1; runs < end; ++runs) backend.search(module, request);
    } while (microseconds_since(start) < kTimingMicroseconds);
    microseconds = microseconds_since(start) / runs;
  }
  json.field("microseconds", microseconds).field("time", short_time(microseconds));
}

}  // namespace pips::web
