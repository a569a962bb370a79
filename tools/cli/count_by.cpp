#include "tools/cli/count_by.h"

#include "ir/support/format.h"
#include "tools/cli/search_steps.h"
#include "tools/lib/analyze/classes.h"
#include "tools/render/figures.h"
#include "tools/render/terminal/draw_solution.h"

namespace pips {

ExitStatus count_by(Job& job, const CommonFlags& flags, const Compiled& compiled, Grouping grouping, bool examples) {
  constexpr std::uint64_t kExamplesWithNoLimit = 10'000;
  const std::optional<std::uint64_t> limit = job.request.limit;
  const Clock::time_point start = Clock::now();
  const Classes classes = count_classes(compiled.module, grouping, {job.request.stop, job.request.memory},
                                        examples ? limit.value_or(kExamplesWithNoLimit) : 0);
  Answer answer{{classes.count == 0 ? Status::unsolvable : Status::solved, classes.count, {}},
                microseconds_since(start)};
  if (limit && classes.count >= *limit) answer.outcome = {Status::limit, *limit, {}};
  if (classes.stopped) answer.outcome.status = Status::stopped;

  const std::string_view singular = grouping == Grouping::grids ? "grid" : "family";
  const std::string_view plural = grouping == Grouping::grids ? "grids" : "families";
  SolutionChecker checker(compiled.module);
  SolutionDrawer drawer(job.instance, compiled.module, flags.style());
  std::size_t number = 0;
  for (const auto& [options, solutions] : classes.examples) {
    const Solution& places = checker.check(options);
    JsonWriter json;
    json.begin_object().field("name", job.instance.name).field("solution", places).field("solutions", solutions);
    job.print(flags.json ? json.end_object().line()
                         : format("{}{} {}, with {}\n{}\n", heading_of(job.instance), singular, ++number,
                                  count_in_words({Status::solved, solutions, {}}), drawer.draw(options, places)));
  }

  if (flags.json) {
    JsonWriter json;
    write_answer(json.begin_object(), job.instance, compiled, "diagram", answer);
    job.print(json.field("by", plural).end_object().line());
  } else {
    const bool some_unseen = examples && answer.outcome.count > number;
    job.print(format("{}{}{}\n", heading_of(job.instance), count_in_words(answer.outcome, singular, plural),
                     some_unseen ? format(", {} drawn", grouped(number)) : ""));
  }
  return exit_status_of(answer.outcome.status);
}

}  // namespace pips
