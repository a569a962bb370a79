#include "pips/report.h"

#include "tools/lib/analyze/findings.h"
#include "tools/render/draw/board_svg.h"
#include "tools/render/draw/markup.h"
#include "tools/render/draw/page.h"
#include "tools/render/figures.h"
#include "tools/render/inspect/pictures.h"
#include "tools/render/inspect/trace_text.h"
#include "tools/render/terminal/draw_solution.h"

namespace pips {
namespace {

constexpr std::size_t kLongestListing = 20'000;

constexpr std::string_view kReportStyle = R"css(
pre{max-height:420px;margin:0;overflow:auto;font:13px/1.25 ui-monospace,"DejaVu Sans Mono",monospace}
nav a{margin-right:16px;color:var(--accent)}
article>h1{margin-top:44px;font-size:24px}
tbody tr:last-child td{border:0;font-weight:600}
)css";

std::string captioned(std::string_view title, std::string_view caption, std::string_view html) {
  return format("<figure><figcaption><b>{}</b> {}</figcaption><div class=\"scroll\">{}</div></figure>", title,
                escape_markup(caption), html);
}

std::string describe_matrix(const Cover& cover) {
  std::size_t entries = 0;
  for (const OptionId option : cover.options()) entries += cover.entries(option).size();
  return format("{}, {}, {}", counted(cover.options().size(), "option"), counted(cover.item_count(), "item"),
                counted(entries, "entry", "entries"));
}

std::string describe_instance(const Instance& instance, const Module& module) {
  if (!instance.puzzle)
    return format("{}: {}", instance.sudoku.empty() ? "A cover" : "A Sudoku", describe_matrix(module.cover));
  const Puzzle& puzzle = *instance.puzzle;
  const auto rules = std::ranges::count_if(puzzle.regions, [](const Region& region) { return !region.is_free(); });
  return format("A Pips puzzle with {} and {}", counted(puzzle.dominoes.size(), "domino", "dominoes"),
                counted(rules, "rule"));
}

std::string paint_headlines(const Findings& found) {
  const auto nodes = [](const SearchTree& tree) { return grouped(tree.nodes.size()) + (tree.complete ? "" : "+"); };
  std::string solutions = page_headline(grouped(found.count.count), found.count.count == 1 ? "solution" : "solutions");
  if (found.count.status == Status::stopped) {
    const Count known = std::max<Count>(found.count.count, found.tree_after.nodes[0].solutions);
    solutions = page_headline(grouped(known) + "+", "solutions when the time ran out");
  }
  const SearchTree& before = found.tree_before;
  const SearchTree& after = found.tree_after;
  std::string search = page_headline(format("{} → {}", nodes(before), nodes(after)), "search nodes, before and after");
  if (!before.complete && !after.complete && before.nodes.size() == after.nodes.size() && !before.steered &&
      !after.steered)
    search =
        page_headline(format("{} → {}", grouped(before.nodes[0].solutions), grouped(after.nodes[0].solutions)),
                      format("solutions in the first {} search nodes, before and after", grouped(after.nodes.size())));
  const PassStep total = total_of(found.trace);
  const std::string options = format("{} → {}", grouped(found.trace.before.cover.options().size()),
                                     grouped(found.trace.after.cover.options().size()));
  return format(
      "<div class=\"headlines\">{}{}{}{}</div>\n", solutions, page_headline(options, "options, before and after"),
      search,
      page_headline(short_time(total.microseconds), "in " + counted(total.run, "run of a pass", "runs of passes")));
}

std::string paint_answer(const Instance& instance, const Findings& found) {
  const Answer& first = found.first;
  std::string verdict = "The time ran out before the search found a solution or ruled one out.";
  if (first.status == Status::unsolvable) verdict = "There is no solution.";
  if (first.has_solution)
    verdict = found.count.status == Status::solved && found.count.count == 1 ? "There is exactly one solution."
                                                                             : "The first solution found.";
  if (instance.puzzle) {
    std::string html =
        captioned("Puzzle", "", draw_board_svg(*instance.puzzle, {.position = instance.placed, .names = true}));
    const BoardPicture solved{.position = {first.places.begin(), first.places.end()}, .tray = false, .names = true};
    if (first.has_solution) html += captioned("Solution", "", draw_board_svg(*instance.puzzle, solved));
    return page_section("The board", verdict, format(R"(<div class="columns">{}</div>)", html));
  }
  SolutionDrawer drawer(instance, {});
  const std::string text = first.has_solution ? drawer.draw(first.solution, {}) : drawer.draw_unsolved();
  return page_section("The answer", verdict, format("<pre>{}</pre>", escape_markup(shortened(text, kLongestListing))));
}

std::string paint_totals(const Trace& trace) {
  std::vector<TableRow> rows;
  const auto add = [&](std::string_view name, std::string_view summary, const PassStep& totals) {
    rows.push_back({{std::string(name)},
                    {std::string(summary), "text"},
                    {grouped(totals.run)},
                    {grouped(totals.removed)},
                    {grouped(totals.items_added)},
                    {short_time(totals.microseconds)}});
  };
  for (const PassStep& totals : totals_by_pass(trace)) add(totals.pass->name, totals.pass->summary, totals);
  add("Total", "", total_of(trace));
  return page_table(std::vector<std::string>{"Pass", "What it does", "Runs", "Options removed", "Items added", "Time"},
                    rows);
}

std::string describe_tree(const SearchTree& tree) {
  const std::string size = counted(tree.nodes.size(), "node");
  const std::string solutions = counted(tree.nodes[0].solutions, "solution");
  std::string text = tree.complete ? format("{}, {}.", size, solutions)
                                   : format("Only the first {} of a larger tree, with {} among them.", size, solutions);
  if (tree.steered) return text + " They held none in the usual order, so a known solution's branches go first.";
  if (tree.first_solution) text += format(" The first is reached at node {}.", grouped(*tree.first_solution + 1));
  return text;
}

ReportParts report_on(const Instance& instance, const ReportSettings& settings, std::string_view id) {
  const CallBudget budget(settings.search);
  const Pipeline pipeline = pipeline_for(Task::count, settings.search.passes);
  const Findings found = investigate(instance, pipeline, settings.tree_nodes, settings.timing_microseconds, budget);

  // A moment's grace saves a report that is all but done.
  StopCondition stop = budget.stop;
  if (stop.deadline) *stop.deadline += std::chrono::milliseconds(80);
  const StopScope drawing(stop);
  const Trace& trace = found.trace;
  ReportParts parts{found.first.has_solution || found.first.status == Status::unsolvable,
                    describe_instance(instance, trace.before), paint_headlines(found), paint_answer(instance, found)};
  parts.funnel = page_section(
      "Through the passes",
      format("{} Choose a step, or use the arrow keys, to see {}.", describe_result(trace),
             instance.puzzle
                 ? "how many placements each cell has left and, where there is room, which values. A cell with "
                   "just one shows its domino"
                 : "how many options each item has left"),
      draw_funnel(trace, id));
  if (!trace.steps.empty())
    parts.totals = page_section("What each pass did", "--passes " + describe_pipeline(pipeline), paint_totals(trace));
  const auto compare = [&](const auto& figure) {
    if (!trace.changed()) return figure("Before and after", trace.after, found.tree_after);
    return figure("Before", trace.before, found.tree_before) + figure("After", trace.after, found.tree_after);
  };
  const auto matrix = [&](std::string_view title, const Module& module, const SearchTree&) {
    return captioned(title, describe_matrix(module.cover), draw_minimap(trace, module.cover));
  };
  const auto tree = [&](std::string_view title, const Module& module, const SearchTree& searched) {
    return captioned(title, describe_tree(searched), draw_search_tree(module, searched));
  };
  parts.matrix = page_section(
      "The matrix", "A column for each option and a row for each item. Options that the passes remove are faint.",
      compare(matrix));
  parts.trees = page_section(
      "The search tree",
      "Dancing links, looking for every solution. The thick line leads to the first. ◆ is a solution, × a dead end, "
      "and "
      "▲ a summary of many nodes, as deep as they go. Point at any of them for its figures.",
      compare(tree));
  return parts;
}

}  // namespace

std::string report_style() {
  return format("{}{}{}{}", page_style(), board_style(), fitted_board_style(), inspect_style());
}

ReportParts make_report_parts(const Instance& instance, const ReportSettings& settings) {
  return report_on(instance, settings, "puzzle");
}

Report make_report(std::string_view title, std::span<const Instance> instances, const ReportSettings& settings) {
  Page page{.title = std::string(title),
            .style = format("{}{}{}{}", board_style(), fitted_board_style(), inspect_style(), kReportStyle)};
  bool answered = true;
  std::string links;
  for (const Instance& instance : instances) {
    const std::string id = format("puzzle{}", &instance - instances.data() + 1);
    const ReportParts parts = report_on(instance, settings, id);
    answered = answered && parts.answered;
    const std::string html = parts.headlines + parts.answer + parts.funnel + parts.totals + parts.matrix + parts.trees;
    if (instances.size() == 1) {
      page.subtitle = parts.description;
      page.body = html;
      continue;
    }
    const std::string name = escape_markup(instance.name);
    links += format(R"(<a href="#{}">{}</a> )", id, name);
    page.body += format("<article id=\"{}\"><h1>{}</h1><p class=\"note\">{}</p>\n{}</article>\n", id, name,
                        parts.description, html);
  }
  if (!links.empty()) page.body = format("<nav>{}</nav>\n{}", links, page.body);
  return {render_page(page), answered};
}

}  // namespace pips
