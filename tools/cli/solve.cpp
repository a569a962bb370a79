#include <exception>

#include "ir/support/error.h"
#include "ir/support/files.h"
#include "ir/support/format.h"
#include "ir/support/json.h"
#include "tools/cli/commands.h"
#include "tools/cli/search_steps.h"
#include "tools/render/draw/board_svg.h"
#include "tools/render/solution_json.h"
#include "tools/render/terminal/draw_board.h"
#include "tools/render/terminal/draw_solution.h"

namespace pips {
namespace {

constexpr std::string_view kBuiltInPuzzle = R"(
FAAB
CCAB
D..B
DEE-

A =
B <>
C <2
D 11
E >7
F 2

20 31 34 35 62 44 65
)";

Instance built_in_instance(const CommonFlags& flags) {
  Instance instance = read_text(kBuiltInPuzzle, find_format("pips"), "built-in").instances.front();
  flags.place_on(instance);
  return instance;
}

struct Solver {
  const CommonFlags& flags;
  Pipeline pipeline;
  Backend backend;
  TextStyle style;
  bool streams;
  std::optional<std::uint64_t> limit;

  ExitStatus operator()(Job& job) const {
    const Compiled compiled = compile_logged(job.instance, pipeline);
    if (!flags.json && !job.first) job.print("\n");
    const Answer answer = streams ? stream(job, compiled) : search_logged(job, compiled, backend);
    job.print(flags.json ? answer_line(job, compiled, backend, answer) : closing_text(job, compiled, answer));
    return status_of(answer);
  }

  static ExitStatus status_of(const Answer& answer) {
    return answer.outcome.status == Status::unsolvable ? ExitStatus::unsolvable : exit_status_of(answer.outcome.status);
  }

  // With no solution to show, it draws the puzzle and its tray.
  ExitStatus write_svg(const Job& job, const std::string& output) const {
    const Puzzle& puzzle = job.instance.need_puzzle();
    const Answer answer = search_logged(job, compile_logged(job.instance, pipeline), backend);
    const BoardPicture picture{.position = answer.has_solution ? as_position(answer.solution) : job.instance.placed,
                               .tray = !answer.has_solution};
    write_output(output, draw_board_file(puzzle, picture, job.instance.name));
    if (!answer.has_solution) print_message(heading_of(job.instance) + count_in_words(answer.outcome));
    return status_of(answer);
  }

  // Checks and prints each solution as it is found.
  Answer stream(Job& job, const Compiled& compiled) const {
    SolutionChecker checker(compiled.module);
    SolutionJson json(job.instance);
    SolutionDrawer drawer(job.instance, compiled.module, style);
    std::string line = format("{{\"name\":{},\"solution\":", json_string(job.instance.name));
    const std::size_t prefix = line.size();
    std::uint64_t number = 0;
    const auto show = [&](std::span<const OptionId> options) {
      const Solution& places = checker.check(options);
      if (!flags.json)
        return job.print(
            format("{}solution {}\n{}\n", heading_of(job.instance), ++number, drawer.draw(options, places)));
      line.resize(prefix);
      json.append(line, options, places);
      job.print(line += "}\n");
    };

    std::exception_ptr failure;
    job.request.task = Task::enumerate;
    job.request.limit = limit;
    job.request.sink = sink_keeping(failure, [&](std::span<const OptionId> options) {
      show(options);
      return true;
    });
    Answer answer = search_logged(job, compiled, backend);
    if (failure) std::rethrow_exception(failure);
    return answer;
  }

  std::string closing_text(const Job& job, const Compiled& compiled, const Answer& answer) const {
    const std::string heading = heading_of(job.instance);
    SolutionDrawer drawer(job.instance, compiled.module, style);
    if (answer.has_solution) return heading + "solved\n" + drawer.draw(answer.outcome.solution, answer.solution);
    if (answer.outcome.status == Status::unsolvable) return heading + "no solution\n" + drawer.draw_unsolved();
    return heading + count_in_words(answer.outcome) + '\n';
  }
};

ExitStatus run_solve(CommandLine& line) {
  CommonFlags flags;
  bool all = false;
  bool svg = false;
  std::string output;
  std::optional<std::uint64_t> limit;
  flags.add_inputs(line);
  line.flag("--all", all, "Print every solution");
  line.number("--limit", "N", limit, 1, kNoMaximum, "Print up to this many solutions");
  flags.add_search(line);
  flags.add_json(line);
  flags.add_drawing(line);
  line.flag("--svg", svg, "Draw one puzzle's solution as an SVG picture");
  line.option("-o,--output", "FILE", output, "Where to write that picture (default: stdout)");
  if (!line.parse()) return ExitStatus::answered;

  // No input is a picture, so `--svg FILE.svg` can only mean where to write.
  const auto picture = std::ranges::find(flags.inputs, "svg", extension_of);
  if (svg && output.empty() && picture != flags.inputs.end()) {
    output = *picture;
    flags.inputs.erase(picture);
  }
  svg = svg || extension_of(output) == "svg";
  const bool streams = all || limit;
  if (!svg && !output.empty()) throw InputError("--output names the file for --svg; redirect any other output");
  if (svg && (streams || flags.json)) throw InputError("--svg draws one solution, without --all, --limit or --json");
  const Solver solver{flags,
                      parse_pipeline(flags.passes, streams ? Goal::all_solutions : Goal::one_solution),
                      find_backend(flags.backend),
                      flags.style(),
                      streams,
                      limit};
  if (!flags.inputs.empty() && !svg)
    return run_batch(flags, solver, streams ? Schedule::one_by_one : Schedule::parallel);
  const Instance instance = flags.inputs.empty() ? built_in_instance(flags) : read_one_puzzle(flags);
  Job job{instance, flags.request(), true, true, nullptr};
  return svg ? solver.write_svg(job, output) : solver(job);
}

}  // namespace

const Command kSolveCommand{"solve", "Find a solution and draw it; with no input, that of a built-in puzzle",
                            "pips solve docs/examples/daily.json --level hard", run_solve};

}  // namespace pips
