#include "tools/lib/analyze/trace.h"

#include <map>
#include <stdexcept>

#include "frontend/placement.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "ir/verifier.h"
#include "tools/lib/search/run.h"

namespace pips {
namespace {

void verify_after(std::string_view culprit, const Module& module) {
  if (const std::optional<Fault> fault = verify(module))
    throw std::logic_error(format("{} left a broken module: {}", culprit, describe(*fault)));
}

}  // namespace

std::string name_of(const PassStep& step) {
  return step.run == 1 ? std::string(step.pass->name) : format("{} (run {})", step.pass->name, step.run);
}

std::span<const Removal> Trace::removals_in(std::size_t first, std::size_t end) const {
  return std::span(removals).subspan(options_left(0) - options_left(first), options_left(first) - options_left(end));
}

OptionSet Trace::options_after(std::size_t count) const {
  OptionSet options = before.cover.options();
  for (const Removal& removal : removals_in(0, count)) options.erase(removal.option);
  return options;
}

const Removal* Trace::removal_of(OptionId option) const {
  const auto found = std::ranges::find(removals, option, &Removal::option);
  return found == removals.end() ? nullptr : &*found;
}

Trace trace_passes(Module module, const Pipeline& pipeline, const TraceSettings& settings) {
  if (settings.verify_each) verify_after("the frontend", module);
  Trace trace{.before = module};
  trace.after = std::move(module);
  std::map<const Pass*, int> runs;
  std::size_t options = trace.before.cover.options().size();
  std::size_t items = trace.before.cover.item_count();
  Clock::time_point start;

  const auto record = [&](const Pass& pass, const Module& current) {
    const double time = microseconds_since(start);
    const std::size_t left = current.cover.options().size();
    const std::size_t added = current.cover.item_count() - items;
    const PassStep step{&pass, ++runs[&pass], options - left, left, items, added, time};
    trace.steps.push_back(step);
    options = left;
    items += added;
    if (settings.verify_each) verify_after(format("the pass '{}'", name_of(step)), current);
    if (settings.after_step) settings.after_step(step, current);
  };
  OptionSet asked_about;
  asked_about.grow_to(trace.before.cover.option_id_count());
  for (const OptionId option : settings.asked_about) asked_about.insert(option);
  run_passes(trace.after, pipeline,
             {.before = [&](const Pass&, const Module&) { start = Clock::now(); },
              .after = record,
              .removals = settings.reasons || !settings.asked_about.empty() ? &trace.removals : nullptr,
              .only = settings.reasons ? nullptr : &asked_about});

  // A clock that ticks less often than a pass runs is still right on average.
  const Clock::time_point timing = Clock::now();
  for (int run = 1; settings.reasons && (run == 1 || microseconds_since(timing) < settings.timing_microseconds);
       ++run) {
    const Trace again = trace_passes(trace.before, pipeline);
    for (std::size_t index = 0; index < trace.steps.size(); ++index)
      trace.steps[index].microseconds += (again.steps.at(index).microseconds - trace.steps[index].microseconds) / run;
  }
  return trace;
}

std::vector<PassStep> totals_by_pass(const Trace& trace) {
  std::vector<PassStep> totals;
  for (const PassStep& step : trace.steps)
    if (step.run == 1) totals.push_back(total_of(trace, step.pass));
  return totals;
}

PassStep total_of(const Trace& trace, const Pass* only) {
  PassStep total{only, 0};
  for (const PassStep& step : trace.steps) {
    if (only != nullptr && step.pass != only) continue;
    ++total.run;
    total.removed += step.removed;
    total.items_added += step.items_added;
    total.microseconds += step.microseconds;
  }
  return total;
}

Verdict verdict_on(const Cover& cover) {
  std::vector<OptionId> options;
  std::vector<std::int64_t> weights(cover.item_count());
  for (const OptionId option : cover.options()) {
    options.push_back(option);
    for (const Entry entry : cover.entries(option)) weights[entry.item] += entry.weight();
  }
  for (const ItemId item : cover.item_ids())
    if (weights[item] < cover.item(item).low) return Verdict::unsolvable;
  return is_solution(cover, options) ? Verdict::solved : Verdict::open;
}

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

}  // namespace pips
