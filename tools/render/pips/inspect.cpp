#include "pips/inspect.h"

#include <set>

#include "pips/passes.h"
#include "tools/lib/search/naming.h"
#include "tools/lib/search/run.h"
#include "tools/render/inspect/trace_text.h"

namespace pips {
namespace {

std::set<const Pass*> passes_in(const Pipeline& pipeline) {
  std::set<const Pass*> passes;
  for (const Stage& stage : pipeline) passes.insert(stage.passes.begin(), stage.passes.end());
  return passes;
}

std::set<const Pass*> passes_to_print_after(const std::vector<std::string>& lists, const Pipeline& pipeline) {
  std::set<const Pass*> running = passes_in(pipeline);
  if (std::ranges::count(lists, "all") > 0) return running;
  std::set<const Pass*> wanted = passes_in(pipeline_for(Task::count, join(lists, ",")));
  for (const Pass* pass : wanted)
    if (!running.contains(pass))
      throw InputError(format("--print-after: the pass '{}' is not in --passes", pass->name));
  return wanted;
}

std::vector<OptionId> options_asked_about(const Module& module, const std::vector<std::string>& why) {
  std::vector<OptionId> options;
  for (const std::string& text : why)
    for (const OptionId option : at_place([] { return "--why"; }, [&] { return parse_options(module, text); }))
      options.push_back(option);
  return options;
}

std::string trace_text(const Trace& trace, const PassQuestions& asked, const std::vector<OptionId>& queried) {
  std::string text = asked.diff ? print_diff(trace) : "";
  if (asked.stats) text += stats_table(trace);
  for (const OptionId option : queried) text += describe_fate(trace, option) + '\n';
  return text;
}

std::string trace_json(std::string_view name, const Trace& trace, bool diff, const std::vector<OptionId>& queried) {
  JsonWriter line;
  write_stats(line.begin_object().field("name", name), trace);
  if (diff) {
    line.objects("diff", trace.removals, [&](const Removal& removal) {
      poll_stop(&removal - trace.removals.data());
      write_fate(line, trace, removal.option, &removal);
    });
  }
  if (!queried.empty())
    line.objects("why", queried, [&](OptionId option) { write_fate(line, trace, option, trace.removal_of(option)); });
  return line.end_object().line();
}

}  // namespace

PassAnswers inspect_passes(const Instance& instance, const PassQuestions& asked, const SearchSettings& settings) {
  if (!asked.stats && !asked.diff && !asked.verify_each && !asked.json && asked.why.empty() &&
      asked.print_after.empty())
    return {run_passes(instance, settings)};

  const CallBudget budget(settings);
  const Pipeline pipeline = pipeline_for(Task::count, settings.passes);
  const std::set<const Pass*> print_after = passes_to_print_after(asked.print_after, pipeline);
  Module module = module_of(instance);
  const std::vector<OptionId> queried = options_asked_about(module, asked.why);
  std::string dumps;
  const auto after_step = [&](const PassStep& step, const Module& current) {
    if (settings.on_pass) settings.on_pass(step.pass->name, step.options_left, current.cover.item_count());
    if (print_after.contains(step.pass)) dumps += format("// after {}\n{}", name_of(step), print_dump(current));
  };
  Trace trace = trace_passes(std::move(module), pipeline, {asked.diff, asked.verify_each, after_step, queried});
  std::string text =
      asked.json ? trace_json(instance.name, trace, asked.diff, queried) : trace_text(trace, asked, queried);
  return {with_module(instance, std::move(trace.after)), std::move(dumps), std::move(text)};
}

}  // namespace pips
