#include "tools/cli/manual.h"
#include "tools/cli/commands.h"

namespace pips {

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
  const auto entry_of = [](const Command& command) {
    CommandLine declared(command, {});
    command.run(declared);
    return CommandEntry{command, declared.flags()};
  };
  write_output(output, write(list_of<CommandEntry>(kCommands, entry_of)));
  return ExitStatus::answered;
}

}  // namespace pips
