#pragma once

#include <array>

#include "tools/cli/command_line.h"

namespace pips {

// Solving
extern const Command kSolveCommand;
extern const Command kCountCommand;
extern const Command kOddsCommand;

// For players
extern const Command kHintCommand;
extern const Command kExplainCommand;

// For constructors
extern const Command kCheckCommand;
extern const Command kSampleCommand;
extern const Command kGenerateCommand;

// Inside the pipeline
extern const Command kCompileCommand;
extern const Command kOptCommand;
extern const Command kReportCommand;
extern const Command kDiagramCommand;

// Comparing backends
extern const Command kBenchCommand;

// Files
extern const Command kConvertCommand;
extern const Command kFetchCommand;
extern const Command kManualCommand;

inline constexpr std::array kCommands{&kSolveCommand,   &kCountCommand,   &kOddsCommand,   &kHintCommand,
                                      &kExplainCommand, &kCheckCommand,   &kSampleCommand, &kGenerateCommand,
                                      &kCompileCommand, &kOptCommand,     &kReportCommand, &kDiagramCommand,
                                      &kBenchCommand,   &kConvertCommand, &kFetchCommand,  &kManualCommand};

}  // namespace pips
