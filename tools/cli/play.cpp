#include "pips/hints.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/render/answers.h"

namespace pips {
namespace {

using Adviser = Advice (*)(const Instance&, const AdviceSettings&, const SearchSettings&);

ExitStatus run_adviser(CommandLine& line, Adviser advise, bool has_steps) {
  CommonFlags flags;
  AdviceSettings asked;
  flags.add_inputs(line);
  flags.add_limits(line);
  flags.add_json(line);
  flags.add_drawing(line);
  if (has_steps)
    line.number("-s,--step", "N", asked.steps, 0, kHintSteps,
                "How much to tell: 0 only whether the position can be finished, 1 where to look (default), 2 the "
                "argument, 3 a cell's value, 4 a domino");
  if (!line.parse()) return ExitStatus::answered;

  asked.json = flags.json;
  asked.style = flags.style();
  return run_batch(flags, [&](Job& job) {
    const std::string gap = flags.json || job.first ? "" : "\n";
    try {
      const Advice advice = advise(job.instance, asked, job.settings);
      job.print(gap + advice.text);
      if (advice.has_more && !flags.json)
        job.print(format("\nFor more, add --step {}.\n", advice.finishable ? asked.steps + 1 : 2));
      return ExitStatus::answered;
    } catch (const Stopped&) {
      job.print(gap + AnswerPrinter(job.instance, flags.json).stopped(interrupt_flag()));
      return ExitStatus::stopped;
    }
  });
}

}  // namespace

ExitStatus run_hint(CommandLine& line) { return run_adviser(line, hint, true); }
ExitStatus run_explain(CommandLine& line) { return run_adviser(line, explain, false); }

}  // namespace pips
