#include "tools/lib/analyze/trace.h"

#include <map>
#include <stdexcept>

#include "ir/support/format.h"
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
  const std::size_t options = before.cover.options().size();
  const auto removed_before = [&](std::size_t step) { return step == 0 ? 0 : options - steps[step - 1].options_left; };
  return std::span(removals).first(removed_before(end)).subspan(removed_before(first));
}

OptionSet Trace::options_after(std::size_t count) const {
  OptionSet options = before.cover.options();
  for (const Removal& removal : removals_in(0, count)) options.erase(removal.option);
  return options;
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

  if (settings.reasons) {
    const Trace timed = trace_passes(trace.before, pipeline);
    for (std::size_t index = 0; index < trace.steps.size(); ++index)
      trace.steps[index].microseconds = timed.steps.at(index).microseconds;
  }
  return trace;
}

}  // namespace pips
