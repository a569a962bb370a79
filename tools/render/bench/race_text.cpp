#include "tools/render/bench/race_output.h"

#include <cmath>

#include "pips/bench.h"
#include "tools/render/answers.h"
#include "tools/render/figures.h"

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
  for (const char letter : printable(text)) field.append(letter == '"' ? 2 : 1, letter);
  return field.find_first_of(",\"") == std::string::npos ? field : '"' + field + '"';
}

std::string csv_figures(const Trial& trial) {
  if (trial.error) return "error,,,,,,";
  return format("{},{},{},{},{:.3f},{:.3f},{:.0f}", status_name(trial.answer.status), trial.answer.count.to_string(),
                trial.answer.options, trial.answer.nodes, trial.answer.compile_us, trial.answer.search_us,
                trial.startup_us);
}

// Appends figures to a row, marked as lower bounds after a timeout.
void add_figures(std::vector<std::string>& row, const Summary& summary, std::initializer_list<std::string> figures) {
  for (const std::string& figure : figures)
    row.push_back(!summary.has_times() || figure.empty() ? "-" : (summary.timeouts > 0 ? ">" : "") + figure);
}

}  // namespace

Cells summary_cells(const Race& race) {
  Cells cells{{"backend", "finished", "timeouts", "errors", "total", "mean", "worst", "nodes", "ratio", "start-up"}};
  for (const Summary& summary : summaries_of(race)) {
    std::vector<std::string> row{race.configurations[cells.size() - 1].label, std::to_string(summary.finished),
                                 std::to_string(summary.timeouts), std::to_string(summary.errors)};
    add_figures(row, summary,
                {short_time(summary.total), short_time(summary.time.value()), short_time(summary.worst),
                 short_amount(summary.nodes.value()),
                 summary.ratio.count > 0 ? three_digits(summary.ratio.value()) + "x" : ""});
    row.push_back(summary.startup.value() > 0 ? short_time(summary.startup.value()) : "-");
    cells.push_back(std::move(row));
  }
  return cells;
}

Cells ablation_cells(const Race& race) {
  Cells cells{{"passes", "timeouts", "options", "nodes", "search", "with compiling"}};
  for (const Summary& summary : summaries_of(race)) {
    std::vector<std::string> row{race.configurations[cells.size() - 1].label, std::to_string(summary.timeouts),
                                 summary.has_times() ? short_amount(summary.options.value()) : "-"};
    add_figures(
        row, summary,
        {short_amount(summary.nodes.value()), short_time(summary.search.value()), short_time(summary.time.value())});
    cells.push_back(std::move(row));
  }
  return cells;
}

std::vector<std::string> race_conditions(const Race& race) {
  const RaceRules& rules = race.rules;
  std::vector<std::string> lines{
      format("Task {} on {}: best of {}, {}, {}", task_name(rules.task), counted(race.runs.size(), "instance"),
             counted(rules.repeat, "run"), counted(rules.each.threads, "thread"),
             rules.each.timeout ? format("timeout {} s", rules.each.timeout->count()) : "no timeout"),
      "CPU: " + race.cpu, "Solvers: "};
  std::vector<std::string> versions;
  for (const Configuration& configuration : race.configurations) {
    const std::string version = configuration.backend.name.starts_with("exec:")
                                    ? format("{} ({})", configuration.version, configuration.backend.name)
                                    : configuration.version;
    if (std::ranges::count(versions, version) == 0) versions.push_back(version);
  }
  lines.back() += join(versions, "; ");
  return lines;
}

std::optional<std::string> disagreement_in(const Race& race, const InstanceRun& run) {
  const auto pair = find_disagreement(run);
  if (!pair) return std::nullopt;
  const Count& one = run.trials[pair->first]->answer.count;
  const Count& other = run.trials[pair->second]->answer.count;
  return format("{} and {} disagree: they {} solutions", race.configurations[pair->first].label,
                race.configurations[pair->second].label,
                one == other ? "listed different" : format("found {} and {}", one.to_string(), other.to_string()));
}

std::string race_table(const Race& race, const Cells& summary) {
  return format("{}\nTimes add compiling to searching. Means are geometric, and > marks a lower bound.\n{}\n",
                aligned_cells(summary, 1), join(race_conditions(race), "\n"));
}

std::string run_json(const Race& race, const InstanceRun& run) {
  std::string lines;
  for (std::size_t index = 0; index < run.trials.size(); ++index) {
    if (!run.trials[index]) continue;
    const Trial& trial = *run.trials[index];
    const std::string& backend = race.configurations[index].backend.name;
    JsonWriter json;
    if (trial.error) {
      json.begin_object().field("name", run.instance.name).field("status", "error").field("error", *trial.error);
      json.field("backend", backend);
    } else {
      json = answer_json(run.instance, backend, trial.answer).field("startup_us", std::round(trial.startup_us));
    }
    json.field("passes", race.configurations[index].passes).field("task", task_name(race.rules.task));
    json.field("threads", race.rules.each.threads)
        .field("version", race.configurations[index].version)
        .field("cpu", race.cpu);
    lines += json.end_object().line();
  }
  return lines;
}

std::string race_csv(const Race& race) {
  std::string text =
      "name,backend,passes,task,threads,status,count,options,nodes,compile_us,search_us,startup_us,version,cpu,error\n";
  for (const InstanceRun& run : race.runs) {
    for (std::size_t index = 0; index < run.trials.size(); ++index) {
      const std::optional<Trial>& trial = run.trials[index];
      if (!trial) continue;
      const Configuration& configuration = race.configurations[index];
      text += format("{},{},{},{},{},{},{},{},{}\n", csv_text(run.instance.name), csv_text(configuration.backend.name),
                     csv_text(configuration.passes), task_name(race.rules.task), race.rules.each.threads,
                     csv_figures(*trial), csv_text(configuration.version), csv_text(race.cpu),
                     csv_text(trial->error.value_or("")));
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
  cells.push_back({"exec:PROGRAM", "", "your own solver: a dump in, results out"});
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
