#include "ir/dump.h"
#include "tools/cli/commands.h"
#include "tools/cli/inspection.h"

namespace pips {
namespace {

ExitStatus run_compile(CommandLine& line) {
  CommonFlags flags;
  Inspection inspection;
  flags.add_inputs(line);
  flags.add_passes(line);
  inspection.add_flags(line, flags);
  if (!line.parse()) return ExitStatus::answered;
  return inspection.run(flags, print_dump);
}

}  // namespace

const Command kCompileCommand{"compile", "Lower a puzzle to a weighted exact cover, and run passes on it",
                              "pips compile docs/examples/small.pips --passes classic", run_compile};

}  // namespace pips
