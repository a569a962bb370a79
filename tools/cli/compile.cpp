#include "ir/dump.h"
#include "tools/cli/commands.h"
#include "tools/cli/search_steps.h"

namespace pips {
namespace {

ExitStatus run_compile(CommandLine& line) {
  CommonFlags flags;
  std::string output;
  flags.add_inputs(line);
  flags.add_passes(line);
  line.option("-o,--output", "FILE", output, "Where to write (default: stdout)");
  if (!line.parse()) return ExitStatus::answered;

  const Pipeline pipeline = parse_pipeline(flags.passes);
  write_output(output, print_dump(compile_logged(read_one_instance(flags), pipeline).module));
  return ExitStatus::answered;
}

}  // namespace

const Command kCompileCommand{"compile", "Lower a puzzle to a weighted exact cover, and run passes on it",
                              "pips compile docs/examples/small.pips --passes classic", run_compile};

}  // namespace pips
