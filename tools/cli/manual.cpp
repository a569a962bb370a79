#include "tools/cli/manual.h"
#include "tools/cli/commands.h"

namespace pips {
namespace {

std::vector<CommandEntry> command_entries() {
  std::vector<CommandEntry> entries;
  for (const Command& command : kCommands) {
    CommandLine line(command, {});
    command.run(line);
    entries.push_back({command, line.flags()});
  }
  return entries;
}

}  // namespace

ExitStatus run_manual(CommandLine& line) {
  std::string to = "man";
  std::string output;
  line.choice("--to", {"man", "bash", "zsh", "fish"}, to, "The man page, or a shell's completion (default: man)");
  line.option("-o,--output", "FILE", output, "Where to write it (default: stdout)");
  if (!line.parse()) return ExitStatus::answered;

  const auto write = to == "bash"   ? bash_completion
                     : to == "zsh"  ? zsh_completion
                     : to == "fish" ? fish_completion
                                    : man_page;
  write_output(output, write(command_entries()));
  return ExitStatus::answered;
}

}  // namespace pips
