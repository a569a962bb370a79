#include "tools/render/bench/race_text.h"

#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

// The first `text_columns` are aligned left.
std::string aligned_cells(const Cells& cells, std::size_t text_columns) {
  std::vector<std::size_t> widths(cells[0].size());
  for (const auto& row : cells)
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  std::string text;
  for (const auto& row : cells) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - row[column].size(), ' ');
      line += printable(column < text_columns ? row[column] + padding : padding + row[column]) + "  ";
    }
    (text += trim(line)) += '\n';
  }
  return text;
}

// A spreadsheet would take text that starts with a sign for a formula, unless an apostrophe comes first.
std::string csv_text(std::string_view text) {
  std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field.find_first_of(",\"\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string csv_figures(const Trial& trial) {
  if (trial.error) return "error,,,,,,";
  return format("{},{},{},{},{:.3f},{:.3f},{:.0f}", status_name(trial.outcome.status), trial.outcome.count.to_string(),
                trial.options, trial.outcome.nodes, trial.compile_us, trial.search_us, trial.startup_us);
}

}  // namespace

std::string race_table(const Race& race, const Cells& summary) {
  return format("{}\nTimes add compiling to searching. Means are geometric, and > marks a lower bound.\n{}\n",
                aligned_cells(summary, 1), join(race_conditions(race), "\n"));
}

std::string heat_json(const Race& race, const Heat& heat) {
  std::string lines;
  for (std::size_t index = 0; index < heat.trials.size(); ++index) {
    if (!heat.trials[index]) continue;
    JsonWriter json = heat.trials[index]->json;
    json.field("passes", race.contestants[index].passes).field("task", task_name(race.rules.task));
    json.field("threads", race.rules.threads).field("version", race.contestants[index].version).field("cpu", race.cpu);
    lines += json.end_object().line();
  }
  return lines;
}

std::string race_json(const Race& race) {
  std::string lines;
  for (const Heat& heat : race.heats) lines += heat_json(race, heat);
  return lines;
}

std::string race_csv(const Race& race) {
  std::string text =
      "name,backend,passes,task,threads,status,count,options,nodes,compile_us,search_us,startup_us,version,cpu,error\n";
  for (const Heat& heat : race.heats) {
    for (std::size_t index = 0; index < heat.trials.size(); ++index) {
      const std::optional<Trial>& trial = heat.trials[index];
      if (!trial) continue;
      const Contestant& contestant = race.contestants[index];
      text += format("{},{},{},{},{},{},{},{},{}\n", csv_text(heat.name), csv_text(contestant.backend.name),
                     csv_text(contestant.passes), task_name(race.rules.task), race.rules.threads, csv_figures(*trial),
                     csv_text(contestant.version), csv_text(race.cpu), csv_text(trial->error.value_or("")));
    }
  }
  return text;
}

std::string backend_list() {
  Cells cells{{"backend", "installed", "what it is"}};
  std::string advice;
  for (const Backend& backend : all_backends()) {
    const std::optional<std::string> version = version_of(backend);
    cells.push_back({backend.name, backend.outside ? version.value_or("no") : "built in", backend.summary});
    if (!version) advice += format("To get {}: {}.\n", backend.name, backend.outside->how_to_get);
  }
  cells.push_back({"backtrack:WORD+WORD", "built in", "any of first, fewest or region, with forward and order"});
  cells.push_back({"exec:PATH", "", "your own solver: a dump in, results out"});
  return aligned_cells(cells, 3) + (advice.empty() ? "" : '\n' + advice);
}

std::string backend_list_json() {
  std::string lines;
  for (const Backend& backend : all_backends()) {
    const std::optional<std::string> version = version_of(backend);
    JsonWriter json;
    json.begin_object().field("name", backend.name).field("installed", version.has_value()).field("version", version);
    json.field("needs_board", backend.needs_board).field("summary", backend.summary);
    if (!version) json.field("how_to_get", backend.outside->how_to_get);
    lines += json.end_object().line();
  }
  return lines;
}

}  // namespace pips
