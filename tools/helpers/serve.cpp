#include "tools/helpers/serve.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "ir/dump.h"
#include "ir/support/format.h"

namespace pips {
namespace {

bool say(const std::string& line) { return std::puts(line.c_str()) >= 0 && std::fflush(stdout) == 0; }

std::string read_standard_input() {
  std::string text;
  std::array<char, 1 << 16> buffer;
  while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), stdin)) text.append(buffer.data(), size);
  return text;
}

void answer(Task task, unsigned threads, Outcome (*engine)(const Cover&, const Request&)) {
  const Cover cover = parse_dump(read_standard_input()).module.cover;
  std::vector<std::uint32_t> positions(cover.option_id_count());
  std::uint32_t position = 0;
  for (const OptionId option : cover.options()) positions[option] = ++position;

  Request request{.task = task, .threads = threads};
  request.sink = [&](std::span<const OptionId> options) {
    std::string line = "solution";
    for (const OptionId option : options) (line += ' ') += std::to_string(positions[option]);
    return say(line);
  };
  if (task == Task::count) request.on_progress = [](const Progress& now) { say("count " + now.solutions.to_string()); };

  const Clock::time_point start = Clock::now();
  const Outcome outcome = engine(cover, request);
  const auto microseconds = (Clock::now() - start) / std::chrono::microseconds(1);
  if (task == Task::first && outcome.status == Status::solved) request.sink(outcome.solution);
  if (task == Task::count) say("count " + outcome.count.to_string());
  say(format("nodes {}\nmicroseconds {}\ndone", outcome.nodes, microseconds));
}

}  // namespace

int serve(int argc, char** argv, const std::string& version, Outcome (*engine)(const Cover&, const Request&)) {
  const std::string_view word = argc > 1 ? argv[1] : "";
  if (word == "version") return say("version " + version) ? 0 : 2;
  if (word != "first" && word != "count" && word != "enumerate") {
    std::fprintf(stderr, "usage: %s first|count|enumerate [THREADS] < DUMP\n       %s version\n", argv[0], argv[0]);
    return 2;
  }
  try {
    const Task task = word == "first" ? Task::first : word == "count" ? Task::count : Task::enumerate;
    answer(task, argc > 2 ? std::max(std::atoi(argv[2]), 1) : 1, engine);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

}  // namespace pips
