#include "ir/error.h"
#include "tools/cli/commands.h"
#include "tools/cli/count_by.h"
#include "tools/cli/search_steps.h"

namespace pips {
namespace {

ExitStatus run_count(CommandLine& line) {
  CommonFlags flags;
  std::optional<std::uint64_t> limit;
  std::string by = "solutions";
  bool examples = false;
  flags.add_inputs(line);
  line.choice("--by", {"solutions", "grids", "families"}, by, "What to count (default: solutions)");
  line.flag("--examples", examples, "Draw a solution of each grid or family");
  line.number("--limit", "N", limit, 1, kNoMaximum, "Stop at this many; 2 tells whether a solution is unique");
  flags.add_search(line);
  flags.add_json(line);
  if (!line.parse()) return ExitStatus::answered;

  if (examples && by == "solutions") throw InputError("--examples needs --by grids or --by families");
  if (by != "solutions" && flags.backend != "auto") print_message("--by works on the diagram, so --backend is unused");
  const Pipeline pipeline = parse_pipeline(flags.passes, Goal::all_solutions);
  const Backend backend = find_backend(flags.backend);
  return run_batch(flags, [&](Job& job) {
    job.request.task = Task::count;
    job.request.limit = limit;
    const Compiled compiled = compile_logged(job.instance, pipeline);
    if (by != "solutions")
      return count_by(job, flags, compiled, by == "grids" ? Grouping::grids : Grouping::families, examples);
    const Answer answer = search_logged(job, compiled, backend);
    job.print(flags.json ? answer_line(job, compiled, backend, answer)
                         : heading_of(job.instance) + count_in_words(answer.outcome) + '\n');
    return exit_status_of(answer.outcome.status);
  });
}

}  // namespace

const Command kCountCommand{"count", "Count the solutions exactly", "pips count docs/examples/daily.json", run_count};

}  // namespace pips
