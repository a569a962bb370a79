#include "pips/bench.h"
#include "pips/files.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/outputs.h"

namespace pips {

ExitStatus run_bench(CommandLine& line) {
  CommonFlags flags;
  BenchPlan plan{.backends = {}, .pass_lists = {}};  // Their defaults depend on --ablate.
  std::vector<std::string> outputs;
  std::string task;
  bool csv = false;
  bool list_backends = false;
  flags.add_inputs(line);
  line.add({.names = "--backend",
            .value_name = "A,B,C",
            .help = "Backends with commas between, or all (default: auto; mccw with --ablate)",
            .set =
                [&plan](const std::string& list) {
                  for (const std::string_view name : split(list, ',')) plan.backends.emplace_back(trim(name));
                },
            .repeatable = true});
  line.option("--passes", "LIST", plan.pass_lists, "A pass list; give the flag again for each list to compare");
  line.choice("--task", {"first", "count", "enumerate"}, task, "Default: first; count with --ablate");
  line.number("--repeat", "N", plan.repeat, 1, 1'000'000, "Keep the best of this many runs (default: 3)");
  line.flag("--ablate", plan.ablate, "Add the passes of the list (default: classic) one at a time");
  line.flag("--list-backends", list_backends, "Show which backends are installed, and how to get the rest");
  flags.search.threads = 1;
  flags.add_limits(line);
  flags.add_json(line);
  line.flag("--csv", csv, "Print CSV in place of the table");
  line.option("-o,--output", "FILE", outputs, "Also write a .csv, .json or .html file; may be given again");
  if (!line.parse()) return ExitStatus::answered;
  if (list_backends) {
    print(flags.json ? backend_list_json() : backend_list());
    return ExitStatus::answered;
  }

  if (flags.json && csv) throw InputError("give --json or --csv, not both");
  for (const std::string& path : outputs)
    if (const std::string type = extension_of(path); type != "csv" && type != "json" && type != "html")
      throw InputError(format("{}: the output must end in .csv, .json or .html", printable(path)));
  refuse_overwriting(flags.inputs, outputs);
  plan.task = !task.empty() ? find_task(task) : plan.ablate ? Task::count : Task::first;
  if (plan.backends.empty()) plan.backends = {plan.ablate ? "mccw" : "auto"};
  if (plan.pass_lists.empty()) plan.pass_lists = {plan.ablate ? "classic" : "default"};

  Bench bench(plan, flags.settings());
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

  if (!flags.json) print(csv ? bench.csv() : bench.table());
  for (const std::string& path : outputs) {
    const std::string type = extension_of(path);
    write_output(path, type == "csv" ? bench.csv() : type == "json" ? bench.json() : bench.html());
  }
  return status;
}

}  // namespace pips
