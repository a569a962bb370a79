#include "pips/report.h"

#include "pips/files.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"
#include "tools/cli/outputs.h"

namespace pips {

ExitStatus run_report(CommandLine& line) {
  constexpr std::size_t kMostPuzzlesInReport = 10;
  constexpr std::int64_t kMostTreeNodes = 30'000'000;
  CommonFlags flags;
  ReportSettings settings;
  std::string output;
  flags.add_inputs(line);
  flags.add_passes(line);
  line.option("-o,--output", "FILE", output, "The .html file to write (default: stdout)");
  line.number("--tree-nodes", "N", settings.tree_nodes, 1, kMostTreeNodes,
              format("Follow each search tree for up to this many nodes (default: {})", settings.tree_nodes));
  flags.add_limits(line);
  if (!line.parse()) return ExitStatus::answered;

  refuse_overwriting(flags.inputs, {output});
  refuse_other_extension(output, {"html", "htm"}, "; for a picture, see 'pips solve --svg'");
  validate({Task::count}, flags.settings());
  const std::vector<Instance> instances = read_one_file(flags, kMostPuzzlesInReport);
  settings.search = flags.settings_for(instances.front());
  Report report;
  try {
    const ExitOnInterrupt abruptly;
    report = make_report(instances.size() == 1 ? instances.front().name : stem_of(flags.inputs.front()), instances,
                         settings);
  } catch (const Stopped&) {
    print_message("timed out before the report was ready, so nothing is written; --timeout gives it longer");
    return ExitStatus::stopped;
  }
  write_output(output, report.html);
  if (report.answered) return ExitStatus::answered;
  print_message("the report shows no solution, since the search timed out; --timeout gives it longer");
  return ExitStatus::stopped;
}

}  // namespace pips
