#include "backends/split/shard.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "tools/cli/commands.h"
#include "tools/cli/count_by.h"
#include "tools/cli/search_steps.h"

namespace pips {
namespace {

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) throw InputError(format("{} is not I/N, such as 3/8", in_quotes(text)));
  const std::int64_t count = parse_integer(text.substr(slash + 1), "N", 1, kMostShards);
  const std::int64_t index = parse_integer(text.substr(0, slash), "I", 1, count);
  return {static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(count)};
}

ExitStatus count_shard(Job& job, const CommonFlags& flags, const Compiled& compiled, const Backend& backend,
                       Shard shard) {
  const Split split = split_of(shard);
  job.request.split = &split;
  Answer answer = search_logged(job, compiled, backend);
  // An empty share does not prove the puzzle unsolvable.
  if (answer.outcome.status == Status::unsolvable) answer.outcome.status = Status::solved;
  const std::string name = format("{}/{}", shard.index, shard.count);
  if (flags.json) {
    JsonWriter json;
    write_answer(json.begin_object(), job.instance, compiled, backend.name, answer);
    job.print(json.field("shard", name).end_object().line());
  } else {
    job.print(format("{}{} in shard {}\n", heading_of(job.instance), count_in_words(answer.outcome), name));
  }
  return exit_status_of(answer.outcome.status);
}

ExitStatus run_count(CommandLine& line) {
  CommonFlags flags;
  std::optional<std::uint64_t> limit;
  std::optional<Shard> shard;
  std::string by = "solutions";
  bool examples = false;
  flags.add_inputs(line);
  line.choice("--by", {"solutions", "grids", "families"}, by, "What to count (default: solutions)");
  line.flag("--examples", examples, "Draw a solution of each grid or family");
  line.number("--limit", "N", limit, 1, kNoMaximum, "Stop at this many; 2 tells whether a solution is unique");
  line.add({"--shard", "I/N", "Count only the Ith of N shares, which add up to the count",
            [&shard](const std::string& text) { shard = parse_shard(text); }});
  flags.add_search(line);
  flags.add_json(line);
  flags.add_drawing(line);
  if (!line.parse()) return ExitStatus::answered;

  if (examples && by == "solutions") throw InputError("--examples needs --by grids or --by families");
  if (shard && by != "solutions")
    throw InputError(format("--shard cannot count {}: one of them may have solutions in several shards", by));
  if (by != "solutions" && flags.backend != "auto") print_message("--by works on the diagram, so --backend is unused");
  const Pipeline pipeline = parse_pipeline(flags.passes, Goal::all_solutions);
  const Backend backend = shard ? find_splitting_backend(flags.backend) : find_backend(flags.backend);
  return run_batch(flags, [&](Job& job) {
    job.request.task = Task::count;
    job.request.limit = limit;
    const Compiled compiled = compile_logged(job.instance, pipeline);
    if (by != "solutions")
      return count_by(job, flags, compiled, by == "grids" ? Grouping::grids : Grouping::families, examples);
    if (shard) return count_shard(job, flags, compiled, backend, *shard);
    const Answer answer = search_logged(job, compiled, backend);
    job.print(flags.json ? answer_line(job, compiled, backend, answer)
                         : heading_of(job.instance) + count_in_words(answer.outcome) + '\n');
    return exit_status_of(answer.outcome.status);
  });
}

}  // namespace

const Command kCountCommand{"count", "Count the solutions exactly", "pips count docs/examples/daily.json", run_count};

}  // namespace pips
