#include "tools/render/inspect/wording.h"

#include "ir/dump.h"
#include "ir/support/format.h"
#include "ir/support/json_writer.h"
#include "ir/support/text.h"

namespace pips {

std::string describe_option(const Module& module, OptionId option) {
  if (!module.board) return format("option {}", option_number(option));
  return name_of(*module.board, module.board->placement(option));
}

std::string describe_pipeline(const Pipeline& pipeline) {
  std::vector<std::string> stages;
  for (const Stage& stage : pipeline) {
    std::vector<std::string> names;
    for (const Pass* pass : stage.passes) names.emplace_back(pass->name);
    stages.push_back(stage.repeated ? "repeat:" + join(names, "+") : join(names, ","));
  }
  return stages.empty() ? "none" : join(stages, ",");
}

std::string describe_all_passes() {
  std::string text;
  for (const bool needs_board : {true, false}) {
    text += needs_board ? "Passes for Pips puzzles:\n" : "\nPasses for any cover:\n";
    for (const Pass& pass : all_passes())
      if (pass.needs_board == needs_board) text += format("  {:<14}{}\n", pass.name, pass.summary);
  }
  const auto row = [&](std::string_view name, const std::string& meaning) {
    text += format("  {:<14}{}\n", name, meaning);
  };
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
