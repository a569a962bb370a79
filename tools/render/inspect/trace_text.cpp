#include "tools/render/inspect/trace_text.h"

#include <cmath>

#include "tools/lib/search/naming.h"
#include "tools/render/figures.h"

namespace pips {

std::string describe_fate(const Trace& trace, OptionId option) {
  const std::string subject = describe_option(trace.after, option);
  const Removal* removal = trace.removal_of(option);
  if (trace.after.cover.options().contains(option)) return subject + ": survived; none of these passes rules it out";
  if (removal == nullptr) return subject + ": was gone from the input before these passes ran";
  return format("{}: {} (removed by {})", subject, printable(describe_reason(trace.after, *removal)),
                removal->pass->name);
}

void write_fate(JsonWriter& json, const Trace& trace, OptionId option, const Removal* removal) {
  json.field("option", option_number(option));
  if (trace.after.board) json.field("placement", describe_option(trace.after, option));
  json.field("survived", trace.after.cover.options().contains(option));
  if (removal != nullptr) {
    json.field("pass", removal->pass->name).field("reason", describe_reason(trace.after, *removal));
  } else {
    json.key("pass").null().key("reason").null();
  }
}

std::string print_diff(const Trace& trace) {
  const DumpPrinter printer(trace.after);
  std::string text;
  for (std::size_t index = 0; index < trace.steps.size(); ++index) {
    const PassStep& step = trace.steps[index];
    if (!step.changed()) continue;
    text += format("@@ {}: {} removed, {} added @@\n", name_of(step), counted(step.removed, "option"),
                   counted(step.items_added, "item"));
    for (const Removal& removal : trace.removals_in(index, index + 1))
      text +=
          printable(format("- {}: {}", printer.option(removal.option), describe_reason(trace.after, removal))) + '\n';
    for (std::size_t item = 0; item < step.items_added; ++item)
      text += format("+ {}\n", printer.item(ItemId(step.first_new_item + item)));
  }
  return text.empty() ? "@@ no change @@\n" : text;
}

std::string describe_result(const Trace& trace) {
  constexpr std::array kEndings{"", ", which make a solution with no search",
                                ", which shows that there is no solution"};
  return format("The passes leave {} of {}{}.", grouped(trace.after.cover.options().size()),
                counted(trace.before.cover.options().size(), "option"),
                kEndings.at(static_cast<std::size_t>(verdict_on(trace.after.cover))));
}

std::string stats_table(const Trace& trace) {
  std::size_t width = 14;  // An outside pass's name may be longer.
  for (const PassStep& step : trace.steps) width = std::max(width, step.pass->name.size());
  const auto row = [width](std::string_view name, const PassStep& totals) {
    return format("{:<{}}{:>5}{:>17}{:>13}{:>12}\n", printable(name), width, totals.run, grouped(totals.removed),
                  grouped(totals.items_added), short_time(totals.microseconds));
  };
  std::string table =
      format("{:<{}}{:>5}{:>17}{:>13}{:>12}\n", "pass", width, "runs", "options removed", "items added", "time");
  for (const PassStep& totals : totals_by_pass(trace)) table += row(totals.pass->name, totals);
  return table + row("total", total_of(trace)) + describe_result(trace) + '\n';
}

void write_stats(JsonWriter& json, const Trace& trace) {
  constexpr std::array<std::string_view, 3> kVerdicts{"open", "solved", "unsolvable"};
  json.field("options_before", trace.before.cover.options().size())
      .field("options", trace.after.cover.options().size());
  json.field("items_before", trace.before.cover.item_count()).field("items", trace.after.cover.item_count());
  json.field("verdict", kVerdicts.at(static_cast<std::size_t>(verdict_on(trace.after.cover))));
  json.objects("passes", totals_by_pass(trace), [&](const PassStep& totals) {
    json.field("pass", totals.pass->name).field("runs", totals.run);
    json.field("options_removed", totals.removed).field("items_added", totals.items_added);
    json.field("time_us", std::round(totals.microseconds * 1000) / 1000);
  });
}

}  // namespace pips
