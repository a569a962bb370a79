#include "tools/cli/commands.h"

namespace pips {

std::span<const Command* const> all_commands() {
  static constexpr const Command* kCommands[]{
      // Solving
      &kSolveCommand,
      &kCountCommand,
      &kOddsCommand,
      // For players
      &kHintCommand,
      &kExplainCommand,
      // For constructors
      &kCheckCommand,
      &kSampleCommand,
      &kGenerateCommand,
      // Inside the pipeline
      &kCompileCommand,
      &kOptCommand,
      &kReportCommand,
      &kDiagramCommand,
      // Comparing backends
      &kBenchCommand,
      // Files
      &kConvertCommand,
      &kFetchCommand,
      &kManualCommand,
  };
  return kCommands;
}

}  // namespace pips
