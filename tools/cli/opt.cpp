#include "pips/files.h"
#include "tools/cli/commands.h"
#include "tools/cli/inspection.h"
#include "tools/cli/outputs.h"

namespace pips {
namespace {

ExitStatus run_opt(CommandLine& line) {
  CommonFlags flags;
  Inspection inspection;
  flags.add_inputs(line);
  flags.add_passes(line);
  inspection.add_flags(line);
  if (!line.parse()) return ExitStatus::answered;

  // A dump may be rewritten in place, since the passes keep its solutions.
  const bool keeps_solutions = flags.placements.empty() && !flags.input.ignore_placed;
  const auto is_dump = [&](const std::string& input) {
    return (flags.input.from.empty() ? extension_of(input) : flags.input.from) == "mccw";
  };
  if (!keeps_solutions || !std::ranges::all_of(flags.inputs, is_dump))
    refuse_overwriting(flags.inputs, {inspection.output});
  refuse_other_extension(inspection.output, {"mccw"}, "; 'pips compile' writes other formats");
  return inspection.run(flags, "mccw");
}

}  // namespace

const Command kOptCommand{"opt", "Run passes on a dump or a puzzle, and see what they do and why",
                          "pips compile docs/examples/small.pips --passes none | pips opt --passes equal --diff -\n"
                          "pips opt docs/examples/small.pips --why '5-2 on r1c3-r2c3'",
                          run_opt};

}  // namespace pips
