#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pips/files.h"
#include "pips/search.h"
#include "tools/cli/command_line.h"

namespace pips {

// The flags that commands share. Each command declares those that mean something to it.
struct CommonFlags {
  std::vector<std::string> inputs;
  InputOptions input;
  std::vector<std::string> placements;
  std::string passes = "default";
  std::string backend = "auto";
  unsigned threads = 0;           // 0 for every core.
  std::optional<double> timeout;  // In seconds, for each puzzle.
  std::size_t memory = kDefaultMemory;
  bool json = false;
  bool ascii = false;
  std::string color = "auto";

  void add_inputs(CommandLine& line);   // INPUT..., --from, --level, --ignore-placed, --place
  void add_passes(CommandLine& line);   // --passes
  void add_backend(CommandLine& line);  // --backend
  void add_limits(CommandLine& line);   // --threads, --timeout, --memory
  void add_search(CommandLine& line);   // The last three.
  void add_timeout(CommandLine& line, std::string help);
  void add_json(CommandLine& line);     // --json
  void add_drawing(CommandLine& line);  // --ascii, --color

  // Adds the dominoes of --place to its position. Throws an InputError if they do not fit.
  void place_on(Instance& instance) const;
  unsigned thread_count() const;
  TextStyle style() const;
  SearchSettings settings() const;  // With Ctrl-C.
  // The same, less the time that reading it took. Under -v they log its passes.
  SearchSettings settings_for(const Instance& instance) const;
};

}  // namespace pips
