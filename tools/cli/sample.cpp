#include "tools/lib/analyze/sample.h"

#include "ir/support/format.h"
#include "tools/cli/commands.h"
#include "tools/cli/search_steps.h"
#include "tools/cli/seed_flag.h"
#include "tools/render/solution_json.h"
#include "tools/render/terminal/draw_solution.h"

namespace pips {
namespace {

ExitStatus print_samples(Job& job, const CommonFlags& flags, const Module& module, std::uint64_t draws,
                         std::uint64_t seed) {
  SolutionChecker checker(module);
  SolutionJson solution_json(job.instance);
  SolutionDrawer drawer(job.instance, module, flags.style());
  const auto json_line = [&] { return JsonWriter().begin_object().field("name", job.instance.name); };
  std::uint64_t drawn = 0;
  const auto show = [&](std::span<const OptionId> options) {
    const Solution& places = checker.check(options);
    ++drawn;
    if (flags.json) {
      std::string solution;
      solution_json.append(solution, options, places);
      job.print(json_line().key("solution").raw(solution).end_object().line());
    } else {
      job.print(format("{}sample {}\n{}\n", heading_of(job.instance), drawn, drawer.draw(options, places)));
    }
    return true;
  };

  Outcome outcome;
  std::optional<Count> count;
  try {
    outcome.count = *(count = sample_solutions(module, draws, seed, {job.request.stop, job.request.memory}, show));
    outcome.status = outcome.count == 0 ? Status::unsolvable : Status::solved;
  } catch (const Stopped&) {
    outcome.count = drawn;
  }
  if (flags.json) {
    job.print(json_line()
                  .field("status", status_name(outcome.status))
                  .field("count", count)
                  .field("samples", drawn)
                  .field("seed", seed)
                  .end_object()
                  .line());
  } else {
    const std::string words = count ? format("{} of {}", counted(drawn, "sample"), count_in_words(outcome))
                                    : count_in_words(outcome, "sample", "samples");
    job.print(format("{}{}, with seed {}\n", heading_of(job.instance), words, seed));
  }
  return exit_status_of(outcome.status);
}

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

  const Pipeline pipeline = parse_pipeline(flags.passes, Goal::all_solutions);
  const auto work = [&](Job& job) {
    if (!flags.json && !job.first) job.print("\n");
    return print_samples(job, flags, compile_logged(job.instance, pipeline).module, draws, seed.value());
  };
  return run_batch(flags, work, Schedule::one_by_one);
}

}  // namespace

const Command kSampleCommand{"sample", "Draw solutions at random, each as likely as any other",
                             "pips sample docs/examples/ambiguous.pips --count 2 --seed 7", run_sample};

}  // namespace pips
