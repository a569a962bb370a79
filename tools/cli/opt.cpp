#include "ir/dump.h"
#include "tools/cli/commands.h"
#include "tools/cli/inspection.h"

namespace pips {
namespace {

ExitStatus run_opt(CommandLine& line) {
  CommonFlags flags;
  Inspection inspection;
  flags.add_inputs(line);
  flags.add_passes(line);
  inspection.add_flags(line, flags);
  return line.parse() ? inspection.run(flags, print_dump) : ExitStatus::answered;
}

}  // namespace

const Command kOptCommand{"opt", "Run passes on a dump or a puzzle, and see what they do and why",
                          "pips compile docs/examples/small.pips --passes none | pips opt --passes equal --diff -\n"
                          "pips opt docs/examples/small.pips --why '5-2 on r1c3-r2c3'",
                          run_opt};

}  // namespace pips
