#include "tools/cli/inspection.h"

#include "pips/passes.h"
#include "tools/cli/batch.h"

namespace pips {

void Inspection::add_flags(CommandLine& line) {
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

ExitStatus Inspection::run(const CommonFlags& flags, std::string_view format_name) const {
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

}  // namespace pips
