#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/render/answers.h"

namespace pips {
namespace {

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) throw InputError(format("{} is not I/N, such as 3/8", in_quotes(text)));
  const std::int64_t count = parse_integer(text.substr(slash + 1), "N", 1, kMostShards);
  const std::int64_t index = parse_integer(text.substr(0, slash), "I", 1, count);
  return {static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(count)};
}

ExitStatus count_by(const Job& job, AnswerPrinter& printer, Grouping grouping, std::optional<std::uint64_t> limit,
                    bool examples) {
  constexpr std::uint64_t kExamplesWithNoLimit = 10'000;
  Classes classes = even_if_stopped([&] {
    return count_classes(job.instance, grouping, examples ? limit.value_or(kExamplesWithNoLimit) : 0, job.settings);
  });
  if (limit && classes.count >= *limit) {
    classes.count = *limit;
    if (classes.status != Status::stopped) classes.status = Status::limit;
  }
  job.print(printer.classes(grouping, classes, examples));
  return exit_status_of(classes.status);
}

}  // namespace

ExitStatus run_count(CommandLine& line) {
  CommonFlags flags;
  std::optional<std::uint64_t> limit;
  std::optional<Shard> shard;
  std::string by = "solutions";
  bool examples = false;
  bool estimate = false;
  SeedFlag seed;
  flags.add_inputs(line);
  line.choice("--by", {"solutions", "grids", "families"}, by, "What to count (default: solutions)");
  line.flag("--examples", examples, "Draw a solution of each grid or family");
  line.number("--limit", "N", limit, 1, kNoMaximum, "Stop at this many; 2 tells whether a solution is unique");
  line.add({"--shard", "I/N", "Count only the Ith of N shares, which add up to the count",
            [&shard](const std::string& text) { shard = parse_shard(text); }});
  line.flag("--estimate", estimate, "Give an estimate with a 95% interval, if --timeout (default: 1) comes first");
  seed.add(line, "For the random choices of --estimate (default: a new one)");
  flags.add_search(line);
  flags.add_json(line);
  flags.add_drawing(line);
  if (!line.parse()) return ExitStatus::answered;

  if (examples && by == "solutions") throw InputError("--examples needs --by grids or --by families");
  if (shard && by != "solutions")
    throw InputError(format("--shard cannot count {}: one of them may have solutions in several shards", by));
  if (by != "solutions" && flags.search.backend != "auto")
    print_message("--by works on the diagram, so --backend is unused");
  if (estimate && (by != "solutions" || limit || shard || flags.search.backend != "auto"))
    throw InputError("--estimate is of all solutions, without --by, --limit, --shard or --backend");
  const std::uint64_t chosen_seed = estimate ? seed.value() : 0;
  const Query query{.task = Task::count, .limit = limit, .shard = shard};
  validate(query, flags.settings());
  const TextStyle style = flags.style();
  return run_batch(flags, [&](Job& job) {
    AnswerPrinter printer(job.instance, flags.json, style);
    if (by != "solutions")
      return count_by(job, printer, by == "grids" ? Grouping::grids : Grouping::families, limit, examples);
    if (estimate) {
      const EstimatedCount answer =
          even_if_stopped([&] { return estimate_count(job.instance, job.settings, chosen_seed); });
      job.print(printer.estimated(answer, chosen_seed));
      return answer.estimate ? ExitStatus::answered : exit_status_of(answer.status);
    }
    const Answer answer = job.search(query);
    std::string result = printer.count(flags.search.backend, answer, shard);
    if (answer.status == Status::stopped && !flags.json && !shard && !limit)
      result.insert(result.size() - 1, "; --estimate gives the size of the whole");
    job.print(result);
    return exit_status_of(answer.status);
  });
}

}  // namespace pips
