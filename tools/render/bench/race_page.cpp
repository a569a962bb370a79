#include "tools/render/bench/race_page.h"

#include "ir/support/format.h"
#include "tools/render/bench/race_plots.h"
#include "tools/render/draw/markup.h"
#include "tools/render/draw/page.h"
#include "tools/render/figures.h"

namespace pips {
namespace {

std::string scrolling_table(const std::string& rows) {
  return format("<div class=\"scroll\"><table>\n{}</table></div>", rows);
}

std::string summary_table(const Cells& cells) {
  std::string rows;
  for (const auto& row : cells) {
    rows += "<tr>";
    for (const std::string& cell : row)
      rows += format("<{0}>{1}</{0}>", &row == cells.data() ? "th" : "td", escape_markup(cell));
    rows += "</tr>\n";
  }
  return scrolling_table(rows);
}

std::string time_cell(const InstanceRun& run, const std::optional<Trial>& trial) {
  if (!trial) return "<td>-</td>";
  if (trial->error) return format(R"(<td class="bad" title="{}">error</td>)", escape_markup(*trial->error));
  if (!trial->finished()) return R"(<td class="bad">timeout</td>)";
  return format(R"(<td{}>{}</td>)", trial->total_us() == run.fastest_us() ? R"( class="fastest")" : "",
                short_time(trial->total_us()));
}

std::string heats_table(const Race& race) {
  std::string rows = "<tr><th>instance</th>";
  for (const Configuration& configuration : race.configurations)
    rows += format("<th>{}</th>", escape_markup(configuration.label));
  rows += "</tr>\n";
  for (const InstanceRun& run : race.runs) {
    rows += format("<tr><td>{}</td>", escape_markup(run.instance.name));
    for (const auto& trial : run.trials) rows += time_cell(run, trial);
    rows += "</tr>\n";
  }
  return scrolling_table(rows);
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
  page.body += page_section("Every instance", "The fastest time is bold.", heats_table(race));
  return render_page(page);
}

}  // namespace pips
