#include "tools/render/odds.h"

#include "pips/render.h"
#include "tools/lib/analyze/analysis.h"
#include "tools/render/answers.h"
#include "tools/render/figures.h"

namespace pips {
namespace {

double share_in(const OptionOdds& odds, OptionId option) {
  return odds.holding[option] == 0 ? 0 : odds.holding[option].share_of(odds.solutions);
}

// Only what is certain reads as 100%, and nothing possible as 0%.
std::string percent_in(const OptionOdds& odds, OptionId option) {
  if (odds.holding[option] == odds.solutions) return "100%";
  const double percent = 100 * share_in(odds, option);
  return percent < 0.05 ? "<0.1%" : percent >= 99.95 ? ">99.9%" : format("{:.1f}%", percent);
}

std::string in_dot_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
    if (c == '&') quoted += "amp;";
  }
  return quoted + '"';
}

}  // namespace

std::string odds_as_text(const Instance& instance, const OptionOdds& odds) {
  const OptionNames names(instance);
  const std::size_t number_width = std::to_string(odds.holding.size()).size();
  const std::string solutions = grouped(odds.solutions);
  std::string lines;
  std::size_t unused = 0;
  for (const OptionId option : names.options()) {
    if (odds.holding[option] == 0) {
      ++unused;
      continue;
    }
    lines += format("{:>6}  {:>{}}  {:>{}}: {}\n", percent_in(odds, option), grouped(odds.holding[option]),
                    solutions.size(), option_number(option), number_width, names.in_full(option));
  }
  if (unused > 0 && odds.solutions > 0 && !instance.puzzle)
    lines += format("{} in no solution\n", counted(unused, "option is", "options are"));
  return format("{}{} solution{}\n{}", heading_of(instance), solutions, odds.solutions == 1 ? "" : "s", lines);
}

std::string odds_as_json(const Instance& instance, const OptionOdds& odds) {
  const OptionNames names(instance);
  JsonWriter json;
  json.begin_object().field("name", instance.name);
  json.field("status", status_name(odds.solutions == 0 ? Status::unsolvable : Status::solved));
  json.field("count", odds.solutions).objects("odds", names.options(), [&](OptionId option) {
    json.field("option", option_number(option)).field("solutions", odds.holding[option]);
    json.field("share", share_in(odds, option));
    if (const std::string label = names.label(option); !label.empty()) json.field("label", label);
  });
  return json.end_object().line();
}

std::string draw_diagram(const Instance& instance, const SearchSettings& settings) {
  const CallBudget budget(settings);
  const Diagram diagram =
      whole_diagram(compile(instance, pipeline_for(Task::count, settings.passes), settings).cover, budget);
  const OptionNames names(instance);
  std::string text = format("digraph {} {{\n", in_dot_quotes(instance.name));
  if (diagram.root() == Diagram::kReject) return text + "  n0 [label=\"no solution\", shape=box];\n}\n";
  std::vector<Count> paths(diagram.node_count());
  paths[Diagram::kAccept] = 1;
  for (std::size_t node = Diagram::kAccept + 1; node < diagram.node_count(); ++node) {
    poll_stop(node);
    for (const Diagram::Arc arc : diagram.arcs(Diagram::NodeId(node))) {
      paths[node] += paths[arc.next];
      const std::string style =
          arc.option == Diagram::kNoOption
              ? "style=dashed"
              : "label=" + in_dot_quotes(format(" {}: {} ", option_number(arc.option), names.in_full(arc.option)));
      text += format("  n{} -> n{} [{}];\n", node, arc.next, style);
    }
    text += format("  n{} [label=\"{}\"];\n", node, grouped(paths[node]));
  }
  return text + format("  n{} [label=\"solved\", shape=box];\n}}\n", Diagram::kAccept);
}

}  // namespace pips
