#include "tools/render/inspect/trace_text.h"

#include "tools/lib/search/naming.h"

namespace pips {

std::string describe_fate(const Trace& trace, const Fate& fate) {
  const std::string subject = describe_option(trace.after, fate.option);
  if (fate.survived) return subject + ": survived; none of these passes rules it out";
  if (fate.removal == nullptr) return subject + ": was gone from the input before these passes ran";
  return format("{}: {} (removed by {})", subject, printable(describe_reason(trace.after, *fate.removal)),
                fate.removal->pass->name);
}

void write_fate(JsonWriter& json, const Trace& trace, const Fate& fate) {
  json.field("option", option_number(fate.option));
  if (trace.after.board) json.field("placement", describe_option(trace.after, fate.option));
  json.field("survived", fate.survived);
  if (fate.removal != nullptr) {
    json.field("pass", fate.removal->pass->name).field("reason", describe_reason(trace.after, *fate.removal));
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

}  // namespace pips
