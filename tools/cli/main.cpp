#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "tools/cli/commands.h"

namespace pips {
namespace {

std::string overview() {
  std::string text =
      "A solver for Pips and for weighted exact cover\nUsage: pips COMMAND [OPTIONS] [INPUT...]\n\nCommands:\n";
  for (const Command& command : kCommands) text += format("  {:<10}{}\n", command.name, command.summary);
  return text + "\n'pips COMMAND --help' gives a command's options and an example; 'pips --version' the version.\n";
}

// The arguments start at the command's name.
ExitStatus dispatch(std::span<char*> arguments) {
  if (arguments.empty()) {
    print_to_stderr(overview());
    return ExitStatus::bad_input;
  }
  std::string_view name = arguments.front();
  std::string help_flag = "--help";
  if (name == "help" && arguments.size() > 1) {
    name = arguments[1];
    arguments[1] = help_flag.data();
  } else if (name == "help" || name == "--help" || name == "-h" || name == "--version") {
    print(name == "--version" ? "pips " PIPS_VERSION "\n" : overview());
    return ExitStatus::answered;
  }
  const Command& command = find_named(kCommands, printable(name), "command");
  CommandLine line(command, arguments);
  return command.run(line);
}

}  // namespace
}  // namespace pips

int main(int count, char** arguments) {
#ifdef M_TRIM_THRESHOLD
  // Each puzzle of a batch frees what the next one allocates, so handing it back to the system only buys page faults.
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
  pips::catch_interrupts();
  return static_cast<int>(pips::run_reporting_failure([&] {
    return pips::dispatch({arguments + 1, arguments + count});
  }));
}
