#include "pips/inspect.h"
#include "pips/passes.h"
#include "pips/report.h"
#include "pips/timing.h"
#include "tools/render/draw/markup.h"
#include "tools/render/figures.h"
#include "tools/web/binding/call.h"

namespace pips::web {
namespace {

constexpr std::size_t kLiveTreeNodes = 30'000;  // Few enough to follow each switch of a pass at once.
constexpr std::size_t kLongestDumpShown = 100'000;
constexpr double kTimingMicroseconds = 20'000;
constexpr double kLongSearchMicroseconds = 200'000;

ReportSettings settings_in(const Arguments& arguments) {
  return {.search = {.memory = kPageMemory, .passes = arguments["passes"].text},
          .timing_microseconds = kTimingMicroseconds};
}

std::string dump_in(const Arguments& arguments) {
  return dump_instance(run_passes(arguments.puzzle(), settings_in(arguments).search));
}

}  // namespace

void call_stages(const Arguments& arguments, JsonWriter& json) {
  json.objects("stages", list_stages(arguments["passes"].text),
               [&](const PassStage& stage) { json.field("repeated", stage.repeated).field("passes", stage.passes); });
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
  const SearchSettings settings = settings_in(arguments).search;
  if (arguments.has("option")) return write_cell_fates(json, arguments.puzzle(), arguments["option"].text, settings);
  write_cell_fates(json, arguments.puzzle(), arguments.cell("cell"), settings);
}

// A browser's clock ticks every 0.1 to 1 ms, so a quick search is repeated and averaged.
void call_time(const Arguments& arguments, JsonWriter& json) {
  const Instance instance = arguments.puzzle();
  const Query query{arguments["task"].text == "first" ? Task::first : Task::count};
  SearchSettings settings{.timeout = std::chrono::seconds(arguments["timeout"].integer),
                          .memory = kPageMemory,
                          .backend = arguments["backend"].text,
                          .passes = arguments["passes"].text};
  const Answer warm_up = even_if_stopped([&] { return search(instance, query, settings); });
  const bool finished = warm_up.status != Status::stopped;
  json.field("finished", finished).field("count", warm_up.count).field("nodes", warm_up.nodes);
  json.field("solved", warm_up.has_solution);
  if (!finished) return;

  const double microseconds = warm_up.search_us < kLongSearchMicroseconds
                                  ? time_backend(instance, query.task, kTimingMicroseconds, settings)
                                  : warm_up.search_us;
  json.field("microseconds", microseconds).field("time", short_time(microseconds));
}

}  // namespace pips::web
