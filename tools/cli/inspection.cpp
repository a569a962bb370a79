#include "tools/cli/inspection.h"

#include <set>

#include "ir/dump.h"
#include "ir/support/error.h"
#include "tools/cli/batch.h"
#include "tools/cli/log.h"
#include "tools/lib/search/run.h"
#include "tools/render/inspect/stats.h"
#include "tools/render/inspect/why.h"
#include "tools/render/inspect/wording.h"

namespace pips {
namespace {

using ShowText = std::function<void(std::string_view)>;

std::set<const Pass*> passes_in(const Pipeline& pipeline) {
  std::set<const Pass*> passes;
  for (const Stage& stage : pipeline) passes.insert(stage.passes.begin(), stage.passes.end());
  return passes;
}

std::set<const Pass*> passes_to_print_after(const std::vector<std::string>& lists, const Pipeline& pipeline) {
  std::set<const Pass*> running = passes_in(pipeline);
  if (std::ranges::count(lists, "all") > 0) return running;
  std::set<const Pass*> wanted = passes_in(parse_pipeline(join(lists, ",")));
  for (const Pass* pass : wanted)
    if (!running.contains(pass))
      throw InputError(format("--print-after: the pass '{}' is not in --passes", pass->name));
  return wanted;
}

struct Inspector {
  const Inspection& asked;
  const CommonFlags& flags;
  bool json;
  Pipeline pipeline;
  std::set<const Pass*> print_after;

  Module run(const Instance& instance, const ShowText& show) const {
    if (!asked.stats && !asked.diff && !asked.verify_each && !json && asked.why.empty() && print_after.empty())
      return compile(instance, pipeline, flags.settings(instance.name));

    Module module = module_of(instance);
    const std::vector<OptionId> queried = options_asked_about(module);
    const auto after_step = [&](const PassStep& step, const Module& current) {
      log_info("{}: {} leaves {}", printable(instance.name), name_of(step), counted(step.options_left, "option"));
      if (!print_after.contains(step.pass)) return;
      (json ? ShowText(print_to_stderr) : show)(format("// after {}\n{}", name_of(step), print_dump(current)));
    };
    Trace trace = trace_passes(std::move(module), pipeline, {asked.diff, asked.verify_each, after_step, queried});
    show(json ? as_json(instance, trace, queried) : as_text(trace, queried));
    return std::move(trace.after);
  }

  std::vector<OptionId> options_asked_about(const Module& module) const {
    std::vector<OptionId> options;
    try {
      for (const std::string& text : asked.why)
        for (const OptionId option : parse_options(module, text)) options.push_back(option);
    } catch (const InputError& error) {
      throw InputError(format("--why: {}", error.what()));
    }
    return options;
  }

  std::string as_text(const Trace& trace, const std::vector<OptionId>& queried) const {
    std::string text = asked.diff ? print_diff(trace) : "";
    if (asked.stats) text += stats_table(trace);
    for (const OptionId option : queried) text += describe_fate(trace, fate_of(trace, option)) + '\n';
    return text;
  }

  std::string as_json(const Instance& instance, const Trace& trace, const std::vector<OptionId>& queried) const {
    JsonWriter line;
    write_stats(line.begin_object().field("name", instance.name), trace);
    if (asked.diff) {
      line.key("diff").begin_array();
      for (const Removal& removal : trace.removals) write_fate(line, trace, {removal.option, false, &removal});
      line.end_array();
    }
    if (!queried.empty()) {
      line.key("why").begin_array();
      for (const OptionId option : queried) write_fate(line, trace, fate_of(trace, option));
      line.end_array();
    }
    return line.end_object().line();
  }
};

}  // namespace

void Inspection::add_flags(CommandLine& line, CommonFlags& flags) {
  line.option("-o,--output", "FILE", output,
              "Where to write (default: stdout, unless --diff, --why or --json take it)");
  line.flag("--list-passes", list_passes, "Describe every pass and list, and exit");
  line.flag("--stats", stats, "Show the options removed, items added and time taken by each pass");
  line.option("--print-after", "PASS", print_after, "Show the dump after each run of this pass, or of all");
  line.flag("--diff", diff, "Print what each pass removed, and why, in place of the dump");
  line.option("--why", "PLACEMENT", why, "Say what became of a placement (6-5@r2c3-r2c4) or an option (#17)");
  line.flag("--verify-each", verify_each, "Verify the module after each pass, and name the pass that breaks it");
  line.flag("--json", flags.json, "Print --stats, and any --diff or --why, as a line of JSON for each puzzle");
}

ExitStatus Inspection::run(const CommonFlags& flags, const std::function<std::string(const Module&)>& write) const {
  if (list_passes) {
    print(flags.json ? all_passes_json() : describe_all_passes());
    return ExitStatus::answered;
  }
  const Pipeline pipeline = parse_pipeline(flags.passes);
  const Inspector inspector{*this, flags, flags.json, pipeline, passes_to_print_after(print_after, pipeline)};
  if (output.empty() && (diff || flags.json || !why.empty())) {
    return run_batch(flags, [&](Job& job) {
      const CallBudget budget(job.settings);
      if (!job.lone && !flags.json) job.print(printable(job.instance.name) + ":\n");
      inspector.run(job.instance, [&](std::string_view text) { job.print(text); });
      return ExitStatus::answered;
    });
  }
  // A dump on standard output must stay fit for a pipe.
  const bool dump_on_stdout = output.empty() || output == "-";
  std::string shown;
  const auto dump = [&] {
    const ExitOnInterrupt abruptly;
    const Instance instance = read_one_instance(flags);
    const ShowText show = [&](std::string_view text) { shown += text; };
    return naming_input(flags.inputs.front(), [&] { return write(inspector.run(instance, show)); });
  };
  write_output(output, dump());
  (dump_on_stdout ? print_to_stderr : print)(shown);
  return ExitStatus::answered;
}

}  // namespace pips
