#pragma once

#include <random>

#include "tools/cli/command_line.h"

namespace pips {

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

}  // namespace pips
