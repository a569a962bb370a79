#include "pips/solver.h"

#include "ir/dump.h"
#include "ir/support/format.h"

namespace pips {

void answer_dump(std::string_view dump, Task task, unsigned threads, Engine engine, bool (*say)(const std::string&)) {
  const Cover cover = parse_dump(dump).module.cover;
  std::vector<std::uint32_t> positions(cover.option_id_count());
  std::uint32_t position = 0;
  for (const OptionId option : cover.options()) positions[option] = ++position;

  Request request{.task = task, .threads = threads};
  request.sink = [&](std::span<const OptionId> options) {
    std::string line = "solution";
    for (const OptionId option : options) (line += ' ') += std::to_string(positions[option]);
    return say(line);
  };
  if (task == Task::count)
    request.on_progress = [&](const Progress& now) { say("count " + now.solutions.to_string()); };

  const Clock::time_point start = Clock::now();
  const Outcome outcome = engine(cover, request);
  const auto microseconds = (Clock::now() - start) / std::chrono::microseconds(1);
  if (task == Task::first && outcome.status == Status::solved) request.sink(outcome.solution);
  if (task == Task::count) say("count " + outcome.count.to_string());
  say(format("nodes {}\nmicroseconds {}\ndone", outcome.nodes, microseconds));
}

}  // namespace pips
