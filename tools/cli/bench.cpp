#include "pips/bench.h"
#include "pips/files.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/outputs.h"

namespace pips {
namespace {

struct BenchFlags : CommonFlags {
  std::vector<std::string> backends;
  std::vector<std::string> pass_lists;
  std::vector<std::string> outputs;
  std::string task;
  unsigned repeat = 3;
  bool csv = false;
  bool ablate = false;
  bool list_backends = false;

  void declare(CommandLine& line) {
    add_inputs(line);
    line.add({.names = "--backend",
              .value_name = "A,B,C",
              .help = "Backends with commas between, or all (default: auto; mccw with --ablate)",
              .set =
                  [this](const std::string& list) {
                    for (const std::string_view name : split(list, ',')) backends.emplace_back(trim(name));
                  },
              .repeatable = true});
    line.option("--passes", "LIST", pass_lists, "A pass list; give the flag again for each list to compare");
    line.choice("--task", {"first", "count", "enumerate"}, task, "Default: first; count with --ablate");
    line.number("--repeat", "N", repeat, 1, 1'000'000, "Keep the best of this many runs (default: 3)");
    line.flag("--ablate", ablate, "Add the passes of the list (default: classic) one at a time");
    line.flag("--list-backends", list_backends, "Show which backends are installed, and how to get the rest");
    search.threads = 1;
    add_limits(line);
    add_json(line);
    line.flag("--csv", csv, "Print CSV in place of the table");
    line.option("-o,--output", "FILE", outputs, "Also write a .csv, .json or .html file; may be given again");
  }
};

BenchPlan plan_from(BenchFlags& flags) {
  if (flags.json && flags.csv) throw InputError("give --json or --csv, not both");
  for (const std::string& path : flags.outputs)
    if (const std::string type = extension_of(path); type != "csv" && type != "json" && type != "html")
      throw InputError(format("{}: the output must end in .csv, .json or .html", printable(path)));
  refuse_overwriting(flags.inputs, flags.outputs);
  if (flags.task.empty()) flags.task = flags.ablate ? "count" : "first";
  if (flags.backends.empty()) flags.backends = {flags.ablate ? "mccw" : "auto"};
  if (flags.pass_lists.empty()) flags.pass_lists = {flags.ablate ? "classic" : "default"};
  return {find_task(flags.task), flags.repeat, flags.backends, flags.pass_lists, flags.ablate};
}

ExitStatus run_bench(CommandLine& line) {
  BenchFlags flags;
  flags.declare(line);
  if (!line.parse()) return ExitStatus::answered;
  if (flags.list_backends) {
    print(flags.json ? backend_list_json() : backend_list());
    return ExitStatus::answered;
  }

  Bench bench(plan_from(flags), flags.settings());
  const auto work = [&](Job& job) {
    const std::string name = printable(job.instance.name);
    if (stderr_is_terminal()) show_status_line(format("{} done; timing {}", bench.run_count(), name));
    const BenchRun run = bench.run(job.instance);
    if (flags.json) job.print(run.json);
    for (const std::string& fault : run.faults) print_message(format("{}: {}", name, fault));
    return !run.faults.empty() ? ExitStatus::bad_input : run.unfinished ? ExitStatus::stopped : ExitStatus::answered;
  };
  const ExitStatus status = run_batch(flags, work, Schedule::one_by_one);
  if (bench.run_count() == 0) return status;

  if (!flags.json) print(flags.csv ? bench.csv() : bench.table());
  for (const std::string& path : flags.outputs) {
    const std::string type = extension_of(path);
    write_output(path, type == "csv" ? bench.csv() : type == "json" ? bench.json() : bench.html());
  }
  return status;
}

}  // namespace

const Command kBenchCommand{"bench", "Time backends or pass lists side by side",
                            "pips bench docs/examples/daily.json --backend auto,mccw --task count -o out/race.html",
                            run_bench};

}  // namespace pips
