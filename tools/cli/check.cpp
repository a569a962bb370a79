#include "pips/render.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/common_flags.h"

namespace pips {

ExitStatus run_check(CommandLine& line) {
  constexpr std::chrono::milliseconds kPatienceForPart{500};
  CommonFlags flags;
  flags.add_inputs(line);
  UniqueFlag unique;
  unique.add(line);
  flags.add_limits(line);
  flags.add_json(line);
  flags.add_drawing(line);
  if (!line.parse()) return ExitStatus::answered;

  const TextStyle style = flags.style();
  return run_batch(flags, [&](Job& job) {
    const Checkup checkup = check_puzzle(job.instance, job.settings, kPatienceForPart, unique.value());
    if (!flags.json && !job.first) job.print("\n");
    job.print(flags.json ? checkup_json(job.instance, checkup) : checkup_text(job.instance, checkup, style));
    return checkup.stopped ? ExitStatus::stopped : ExitStatus::answered;
  });
}

}  // namespace pips
