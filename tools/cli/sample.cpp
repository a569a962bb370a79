#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/render/answers.h"

namespace pips {

ExitStatus run_sample(CommandLine& line) {
  CommonFlags flags;
  SeedFlag seed;
  std::uint64_t draws = 1;
  flags.add_inputs(line);
  line.number("-n,--count", "N", draws, 1, kNoMaximum, "How many to draw; one may come up again (default: 1)");
  seed.add(line);
  flags.add_passes(line);
  flags.add_limits(line);
  flags.add_json(line);
  flags.add_drawing(line);
  if (!line.parse()) return ExitStatus::answered;

  validate({Task::count}, flags.settings());
  const auto work = [&](Job& job) {
    if (!flags.json && !job.first) job.print("\n");
    AnswerPrinter printer(job.instance, flags.json, flags.style());
    const auto show = [&](std::span<const OptionId> options, const Solution& places) {
      job.print(printer.next("sample", options, places));
      return true;
    };
    try {
      job.print(printer.sampled(sample_solutions(job.instance, draws, seed.value(), show, job.settings), seed.value(),
                                false));
      return ExitStatus::answered;
    } catch (const Stopped&) {
      job.print(printer.sampled(std::nullopt, seed.value(), interrupt_flag()));
      return ExitStatus::stopped;
    }
  };
  return run_batch(flags, work, Schedule::one_by_one);
}

}  // namespace pips
