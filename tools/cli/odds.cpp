#include "tools/render/odds.h"

#include "pips/render.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/outputs.h"
#include "tools/render/answers.h"

namespace pips {

ExitStatus run_odds(CommandLine& line) {
  CommonFlags flags;
  flags.add_inputs(line);
  flags.add_passes(line);
  flags.add_limits(line);
  flags.add_json(line);
  if (!line.parse()) return ExitStatus::answered;

  validate({Task::count}, flags.settings());
  return run_batch(flags, [&](Job& job) {
    if (!flags.json && !job.first) job.print("\n");
    try {
      job.print((flags.json ? odds_as_json : odds_as_text)(job.instance, option_odds(job.instance, job.settings)));
      return ExitStatus::answered;
    } catch (const Stopped&) {
      job.print(AnswerPrinter(job.instance, flags.json).stopped(interrupt_flag()));
      return ExitStatus::stopped;
    }
  });
}

ExitStatus run_diagram(CommandLine& line) {
  CommonFlags flags;
  std::string output;
  flags.add_inputs(line);
  flags.add_passes(line);
  flags.add_limits(line);
  line.option("-o,--output", "FILE", output, "Where to write, a .dot or .gv file (default: stdout)");
  if (!line.parse()) return ExitStatus::answered;

  refuse_overwriting(flags.inputs, {output});
  refuse_other_extension(output, {"dot", "gv"});
  const Instance instance = read_one_instance(flags);
  try {
    write_output(output, draw_diagram(instance, flags.settings()));
    return ExitStatus::answered;
  } catch (const Stopped&) {
    print_to_stderr("pips: " + AnswerPrinter(instance, false).stopped(interrupt_flag()));
    return ExitStatus::stopped;
  }
}

}  // namespace pips
