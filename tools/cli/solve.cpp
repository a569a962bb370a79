#include "pips/files.h"
#include "pips/render.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/outputs.h"
#include "tools/render/answers.h"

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
  Instance instance = parse_input(kBuiltInPuzzle, {"pips"}, "built-in").instances.front();
  flags.place_on(instance);
  return instance;
}

ExitStatus solve_status(const Answer& answer) {
  return answer.status == Status::unsolvable ? ExitStatus::unsolvable : exit_status_of(answer.status);
}

Optimum optimum_so_far(const Job& job, const Objective& objective) {
  return even_if_stopped([&] { return optimize(job.instance, objective, job.settings); });
}

// With no solution to show, it draws the puzzle and its tray.
ExitStatus write_svg(const Job& job, const std::string& output, const std::optional<Objective>& objective) {
  const Puzzle& puzzle = job.instance.need_board();
  const Answer answer = objective ? Answer(optimum_so_far(job, *objective)) : job.search({Task::first});
  write_output(output, draw_svg(puzzle, answer.has_solution ? as_position(answer.places) : job.instance.placed,
                                job.instance.name));
  if (!answer.has_solution) print_message(heading_of(job.instance) + count_in_words(answer));
  if (answer.has_solution && answer.status == Status::stopped)
    print_message(heading_of(job.instance) + "this is the best so far, and not proved");
  return solve_status(answer);
}

}  // namespace

ExitStatus run_solve(CommandLine& line) {
  CommonFlags flags;
  bool all = false;
  bool svg = false;
  std::string output;
  std::optional<std::uint64_t> limit;
  std::optional<Objective> objective;
  flags.add_inputs(line);
  line.flag("--all", all, "Print every solution");
  line.number("--limit", "N", limit, 1, kNoMaximum, "Print up to this many solutions: with an objective, the best");
  for (const bool maximize : {false, true}) {
    line.add({maximize ? "--maximize" : "--minimize", "ITEM",
              maximize ? "The same for the most weight" : "Find the solution with the least total weight on this item",
              [&objective, maximize](const std::string& item) {
                if (objective) throw InputError("give only one of --minimize and --maximize");
                objective = {item, maximize};
              }});
  }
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
  if (objective && (all || flags.search.backend != "auto"))
    throw InputError("--minimize and --maximize take no --all or --backend; --limit N gives the N best");
  if (objective) objective->limit = limit.value_or(1);
  refuse_overwriting(flags.inputs, {output});
  refuse_other_extension(output, {"svg"});
  const Task task = streams ? Task::enumerate : Task::first;
  validate({task}, flags.settings());

  const TextStyle style = flags.style();
  const auto solve_one = [&](Job& job) {
    if (!flags.json && !job.first) job.print("\n");
    AnswerPrinter printer(job.instance, flags.json, style);
    if (objective) {
      const Optimum optimum = optimum_so_far(job, *objective);
      job.print(printer.optimized(*objective, optimum, streams));
      return solve_status(optimum);
    }
    const auto show = [&](std::span<const OptionId> options, const Solution& places) {
      job.print(printer.next("solution", options, places));
      return true;
    };
    const Answer answer = job.search({task, limit, show});
    job.print(printer.solved(flags.search.backend, answer));
    return solve_status(answer);
  };
  if (!flags.inputs.empty() && !svg)
    return run_batch(flags, solve_one, streams ? Schedule::one_by_one : Schedule::parallel);
  const Instance instance = flags.inputs.empty() ? built_in_instance(flags) : read_one_puzzle(flags);
  Job job{instance, flags.settings_for(instance), true, true, nullptr};
  return svg ? write_svg(job, output, objective) : solve_one(job);
}

}  // namespace pips
