#include "pips/files.h"
#include "pips/inspect.h"
#include "pips/passes.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/outputs.h"

namespace pips {
namespace {

// What `compile` and `opt` share: they run passes, write the result, and show on request what each pass did.
struct Inspection : PassQuestions {
  std::string output;
  bool list_passes = false;

  // From --output to --json.
  void add_flags(CommandLine& line) {
    line.option("-o,--output", "FILE", output,
                "Where to write (default: stdout, unless --diff, --why or --json take it)");
    line.flag("--list-passes", list_passes, "Describe every pass and list, and exit");
    line.flag("--stats", stats, "Show the options removed, items added and time taken by each pass");
    line.option("--print-after", "PASS", print_after, "Show the dump after each run of this pass, or of all");
    line.flag("--diff", diff, "Print what each pass removed, and why, in place of the dump");
    line.option("--why", "PLACEMENT", why, "Say what became of a placement (6-5@r2c3-r2c4) or an option (#17)");
    line.flag("--verify-each", verify_each, "Verify the module after each pass, and name the pass that breaks it");
    line.flag("--json", json, "Print --stats, and any --diff or --why, as a line of JSON for each puzzle");
  }

  ExitStatus run(const CommonFlags& flags, std::string_view format_name) const {
    if (list_passes) {
      print(json ? all_passes_json() : describe_all_passes());
      return ExitStatus::answered;
    }
    validate({Task::count}, flags.settings());
    // What to show besides the result. Dumps would break lines of JSON.
    const auto shown_of = [&](const PassAnswers& answers) {
      if (json && !answers.dumps.empty()) print_to_stderr(answers.dumps);
      return json ? answers.text : answers.dumps + answers.text;
    };
    if (output.empty() && (diff || json || !why.empty())) {
      return run_batch(flags, [&](Job& job) {
        if (!job.lone && !json) job.print(printable(job.instance.name) + ":\n");
        job.print(shown_of(inspect_passes(job.instance, *this, job.settings)));
        return ExitStatus::answered;
      });
    }
    std::string shown;
    const auto dump = [&] {
      const ExitOnInterrupt abruptly;
      const Instance instance = read_one_instance(flags);
      return naming_input(flags.inputs.front(), [&] {
        const PassAnswers answers = inspect_passes(instance, *this, flags.settings_for(instance));
        shown = shown_of(answers);
        return export_instance(answers.after, format_name);
      });
    };
    write_output(output, dump());
    // A dump on standard output must stay fit for a pipe.
    (output.empty() || output == "-" ? print_to_stderr : print)(shown);
    return ExitStatus::answered;
  }
};

ListedFormat export_format_for(const std::string& name, const std::string& output) {
  const auto formats = list_export_formats();
  if (!name.empty()) return find_named(formats, name, "format");
  std::vector<std::string> extensions;
  for (const ListedFormat& known : formats) {
    if (known.extension == extension_of(output)) return known;
    if (std::ranges::count(extensions, known.extension) == 0) extensions.emplace_back(known.extension);
  }
  refuse_other_extension(output, extensions, "; --to gives the format");
  return formats.front();
}

}  // namespace

ExitStatus run_compile(CommandLine& line) {
  CommonFlags flags;
  Inspection inspection;
  std::string to;
  const std::vector<std::string> formats = names_of(list_export_formats(), &ListedFormat::name);
  flags.add_inputs(line);
  flags.add_passes(line);
  line.choice("--to", formats, to, "The format to write (default: by the output's extension, or mccw)");
  inspection.add_flags(line);
  if (!line.parse()) return ExitStatus::answered;
  refuse_overwriting(flags.inputs, {inspection.output});
  return inspection.run(flags, export_format_for(to, inspection.output).name);
}

ExitStatus run_opt(CommandLine& line) {
  CommonFlags flags;
  Inspection inspection;
  flags.add_inputs(line);
  flags.add_passes(line);
  inspection.add_flags(line);
  if (!line.parse()) return ExitStatus::answered;

  // A dump may be rewritten in place, since the passes keep its solutions.
  const bool keeps_solutions = flags.placements.empty() && !flags.input.ignore_placed;
  const auto is_dump = [&](const std::string& input) {
    return (flags.input.from.empty() ? extension_of(input) : flags.input.from) == "mccw";
  };
  if (!keeps_solutions || !std::ranges::all_of(flags.inputs, is_dump))
    refuse_overwriting(flags.inputs, {inspection.output});
  refuse_other_extension(inspection.output, {"mccw"}, "; 'pips compile' writes other formats");
  return inspection.run(flags, "mccw");
}

}  // namespace pips
