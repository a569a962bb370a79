#include "tools/render/inspect/why.h"

#include "frontend/placement.h"
#include "ir/dump.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "passes/reason.h"
#include "tools/render/inspect/reason_words.h"
#include "tools/render/inspect/wording.h"

namespace pips {

std::vector<OptionId> parse_options(const Module& module, std::string_view text) {
  text = trim(text);
  if (take_prefix(text, "#") || take_prefix(text, "option") || !module.board) {
    const auto count = static_cast<std::int64_t>(module.cover.option_id_count());
    return {OptionId(parse_integer(trim(text), "an option's number", 1, count) - 1)};
  }
  std::vector<OptionId> options;
  for (const PlacedDomino& placed : parse_placements(module.board->puzzle(), text))
    options.push_back(module.board->find_option(placed.domino, placed.cells).value());
  if (options.empty()) throw InputError("give a placement, such as 6-5@r2c3-r2c4");
  return options;
}

Fate fate_of(const Trace& trace, OptionId option) {
  const auto found = std::ranges::find(trace.removals, option, &Removal::option);
  return {option, trace.after.cover.options().contains(option), found == trace.removals.end() ? nullptr : &*found};
}

std::vector<CellId> cells_behind(const Trace& trace, const Fate& fate) {
  return fate.removal != nullptr ? cells_of(trace.after, fate.removal->reason->argument) : std::vector<CellId>();
}

std::string describe_fate(const Trace& trace, const Fate& fate) {
  const std::string subject = describe_option(trace.after, fate.option);
  if (fate.survived) return subject + ": survived; none of these passes rules it out";
  if (fate.removal == nullptr) return subject + ": was gone from the input before these passes ran";
  return format("{}: {} (removed by {})", subject, printable(describe_reason(trace.after, *fate.removal)),
                fate.removal->pass->name);
}

void write_fate(JsonWriter& json, const Trace& trace, const Fate& fate) {
  json.begin_object().field("option", option_number(fate.option));
  if (trace.after.board) json.field("placement", describe_option(trace.after, fate.option));
  json.field("survived", fate.survived);
  if (fate.removal != nullptr) {
    json.field("pass", fate.removal->pass->name).field("reason", describe_reason(trace.after, *fate.removal));
  } else {
    json.key("pass").null().key("reason").null();
  }
  json.end_object();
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
