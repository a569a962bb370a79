#pragma once

#include "tools/cli/command_line.h"

// Texts that are made from the table of commands, so that they always list the flags that the parser takes.
namespace pips {

struct CommandEntry {
  Command command;
  std::vector<Flag> flags;  // To be read, not set: their targets are gone.
};

std::string man_page(const std::vector<CommandEntry>& entries);
std::string bash_completion(const std::vector<CommandEntry>& entries);
std::string zsh_completion(const std::vector<CommandEntry>& entries);
std::string fish_completion(const std::vector<CommandEntry>& entries);

}  // namespace pips
