#include "tools/render/inspect/report.h"

#include "ir/support/error.h"
#include "ir/support/files.h"
#include "ir/support/format.h"
#include "tools/cli/batch.h"
#include "tools/cli/commands.h"

namespace pips {
namespace {

constexpr std::size_t kMostPuzzlesInReport = 10;
constexpr std::int64_t kMostTreeNodes = 30'000'000;

ExitStatus run_report(CommandLine& line) {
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

  if (const std::string extension = extension_of(output);
      !extension.empty() && extension != "html" && extension != "htm")
    throw InputError(format("{}: a report is an .html file; for a picture, see 'pips solve --svg'", printable(output)));
  settings.pipeline = parse_pipeline(flags.passes);
  settings.patience = flags.timeout.value_or(settings.patience);
  settings.request = flags.request();
  const std::vector<Instance> instances = read_one_file(flags, kMostPuzzlesInReport);
  const Report report = [&] {
    const ExitOnInterrupt abruptly;
    return make_report(instances.size() == 1 ? instances.front().name : stem_of(flags.inputs.front()), instances,
                       settings);
  }();
  write_output(output, report.html);
  if (report.answered) return ExitStatus::answered;
  print_message("the report shows no solution, since the search timed out; --timeout gives it longer");
  return ExitStatus::stopped;
}

}  // namespace

const Command kReportCommand{"report", "Write one HTML page that shows what the pipeline did",
                             "pips report docs/examples/daily.json --level hard -o out/report.html", run_report};

}  // namespace pips
