#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "backends/search.h"

namespace pips {

struct ChildCommand {
  std::filesystem::path program;
  std::vector<std::string> arguments{};
  std::string_view input{};  // All of its standard input.
  StopCondition stop{};
  // If set, takes each line of standard output as it comes, without its ending, and returns whether to go on.
  std::function<bool(std::string_view)> on_line{};
};

struct ChildResult {
  bool cut_short = false;  // By the stop condition or by `on_line`.
  // Otherwise, unless it exited with status 0: "exited with status 2" or "crashed (Aborted)".
  std::optional<std::string> failure;
  std::string output;  // Unless `on_line` took it.
  std::string errors;  // The end of its standard error, without the last newline.
};

// Runs a program to its end, without a shell. Its TMPDIR is a fresh folder. However the run ends, that folder is
// removed and the program's process group is killed. Throws an InputError if it cannot be started.
ChildResult run_child(const ChildCommand& command);

// Throws an InputError that names the program and holds what it wrote to standard error.
void throw_if_failed(std::string_view program, const ChildResult& result);

// One of the project's own executables, such as "pips-z3": beside the running one, or in ../libexec/pips from there.
std::optional<std::filesystem::path> find_helper(std::string_view name);

// A program on the PATH.
std::optional<std::filesystem::path> find_program(std::string_view name);

}  // namespace pips
