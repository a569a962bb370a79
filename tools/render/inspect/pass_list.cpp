#include "pips/inspect.h"
#include "tools/lib/search/naming.h"

namespace pips {

std::string describe_all_passes() {
  std::string text;
  const auto row = [&](std::string_view name, std::string_view what) { text += format("  {:<14}{}\n", name, what); };
  for (const bool needs_board : {true, false}) {
    text += needs_board ? "Passes for Pips puzzles:\n" : "\nPasses for any cover:\n";
    for (const Pass& pass : all_passes())
      if (pass.needs_board == needs_board) row(pass.name, pass.summary);
  }
  text += "\nLists:\n";
  row("none", "no passes");
  row("classic", describe_pipeline(parse_pipeline("classic")));
  const std::string for_all = describe_pipeline(parse_pipeline("default", Goal::all_solutions));
  const std::string for_one = describe_pipeline(parse_pipeline("default", Goal::one_solution));
  row("default", for_all);
  if (for_one != for_all) row("", "for a first solution: " + for_one);
  row("repeat:a+b+c", "these passes or lists, again and again until nothing changes");
  return text;
}

std::string all_passes_json() {
  std::string lines;
  for (const Pass& pass : all_passes()) {
    JsonWriter json;
    json.begin_object().field("pass", pass.name).field("summary", pass.summary);
    lines += json.field("needs_board", pass.needs_board).end_object().line();
  }
  return lines;
}

}  // namespace pips
