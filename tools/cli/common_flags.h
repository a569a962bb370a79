#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "pips/check.h"
#include "pips/files.h"
#include "pips/search.h"
#include "tools/cli/command_line.h"

namespace pips {

// The flags that commands share. Each command declares those that mean something to it.
struct CommonFlags {
  std::vector<std::string> inputs;
  InputOptions input;
  std::vector<std::string> placements;
  SearchSettings search{.threads = 0};  // 0 for every core. The timeout is for each puzzle.
  bool json = false;
  bool ascii = false;
  std::string color = "auto";

  void add_inputs(CommandLine& line);  // INPUT..., --from, --level, --ignore-placed, --place
  void add_passes(CommandLine& line);  // --passes
  void add_limits(CommandLine& line);  // --threads, --timeout, --memory
  void add_search(CommandLine& line);  // The last two, and --backend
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

// --seed, for the commands that make random choices.
class SeedFlag {
 public:
  void add(CommandLine& line, std::string help = "The same seed gives the same result (default: a new one, shown)") {
    line.number("--seed", "S", seed_, 0, kLargest, std::move(help));
  }

  std::uint64_t value() {
    if (!seed_) seed_ = std::random_device()();
    return *seed_;
  }

 private:
  static constexpr std::int64_t kLargest = 1'000'000'000'000'000;  // Any reader of JSON keeps it exact.

  std::optional<std::uint64_t> seed_;
};

// --unique, for the commands that judge or make puzzles.
class UniqueFlag {
 public:
  void add(CommandLine& line) {
    line.choice("--unique", {"solutions", "grids", "families"}, name_,
                "What a unique puzzle has just one of (default: solutions)");
  }

  Uniqueness value() const { return find_uniqueness(name_); }

 private:
  std::string name_ = "solutions";
};

}  // namespace pips
