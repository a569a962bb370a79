
#include "tools/render/bench/race_output.h"
#include "tools/render/draw/markup.h"
#include "tools/render/draw/page.h"
#include "tools/render/figures.h"

namespace pips {
namespace {

std::string summary_table(const Cells& cells) {
  std::vector<TableRow> rows(cells.size() - 1);
  for (std::size_t row = 0; row < rows.size(); ++row)
    for (const std::string& cell : cells[row + 1]) rows[row].push_back({cell});
  return page_table(cells[0], rows);
}

TableCell time_cell(const InstanceRun& run, const std::optional<Trial>& trial) {
  if (!trial) return {"-"};
  if (trial->error) return {"error", "bad", *trial->error};
  if (!trial->finished()) return {"timeout", "bad"};
  return {short_time(trial->total_us()), trial->total_us() == run.fastest_us() ? "fastest" : ""};
}

std::string runs_table(const Race& race) {
  std::vector<std::string> heads{"instance"};
  for (const Configuration& configuration : race.configurations) heads.push_back(configuration.label);
  std::vector<TableRow> rows;
  for (const InstanceRun& run : race.runs) {
    rows.push_back({{run.instance.name}});
    for (const auto& trial : run.trials) rows.back().push_back(time_cell(run, trial));
  }
  return page_table(heads, rows);
}

std::string disagreements_section(const Race& race) {
  std::string items;
  for (const InstanceRun& run : race.runs)
    if (const auto words = disagreement_in(race, run))
      items += format("<li class=\"bad\">{}: {}</li>\n", escape_markup(run.instance.name), escape_markup(*words));
  return items.empty() ? "" : page_section("Disagreements", "A backend is wrong.", "<ul>" + items + "</ul>");
}

std::string comparisons_section(const Race& race) {
  if (race.configurations.size() < 2) return "";
  const std::size_t best = best_configuration(race);
  std::string figures;
  for (std::size_t index = 0; index < race.configurations.size(); ++index) {
    if (index == best) continue;
    figures += format("<figure><figcaption><b>{}</b></figcaption>{}</figure>\n",
                      escape_markup(race.configurations[index].label), scatter_plot(race, index, best));
  }
  return page_section("Against " + race.configurations[best].label,
                      "A mark is an instance. Above the diagonal is slower, and a cross is a timeout.",
                      format(R"(<div class="columns">{}</div>)", figures));
}

}  // namespace

std::string race_page(const Race& race, const Cells& summary) {
  Page page{.title = "pips bench"};
  for (const std::string& line : race_conditions(race)) page.subtitle += line + ". ";
  page.style = format("{}.bad{{color:var(--bad)}}.fastest{{color:var(--good);font-weight:700}}\n", race_plot_style());
  page.body = disagreements_section(race);
  page.body += page_section("Summary",
                            "Times add compiling to searching, and leave out the start-up of other processes. Means "
                            "are geometric. After a timeout, a figure is a lower bound.",
                            summary_table(summary));
  page.body += page_section("Cactus plot",
                            "How many instances finish, given this much time for each. Lower and longer is better.",
                            cactus_plot(race));
  page.body += comparisons_section(race);
  page.body += page_section("Every instance", "The fastest time is bold.", runs_table(race));
  return render_page(page);
}

}  // namespace pips
