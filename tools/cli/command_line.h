#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/console.h"

namespace pips {

class CommandLine;

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view example;  // Shell lines, which a test runs from the repository's root.
  // Declares its flags, returns at once if parse() says so, and then does its work.
  using Run = ExitStatus(CommandLine&);
  Run* run;
};

struct Flag {
  std::string names;       // "-o,--output", or a bare word for the arguments that are not flags.
  std::string value_name;  // Empty for a switch.
  std::string help;
  std::function<void(const std::string&)> set;  // May throw an InputError.
  std::vector<std::string> choices{};           // If any, the only values, which match in any letter case.
  bool repeatable = false;

  bool is_positional() const { return !names.starts_with('-'); }
  // "-o" and "--output". None if it is positional.
  std::vector<std::string> spellings() const {
    return is_positional() ? std::vector<std::string>() : list_of<std::string>(split(names, ','));
  }
};

// A command's flags as plain data, from which the parser, the help and the manual are all made.
class CommandLine {
 public:
  // With no arguments, not even the command's name, it only collects the flags.
  CommandLine(const Command& command, std::span<char* const> arguments) : command_(command), arguments_(arguments) {}

  void add(Flag flag) { flags_.push_back(std::move(flag)); }
  void flag(std::string names, bool& target, std::string help) {
    add({std::move(names), "", std::move(help), [&target](const std::string&) { target = true; }});
  }
  void option(std::string names, std::string value_name, std::string& target, std::string help) {
    add({std::move(names), std::move(value_name), std::move(help),
         [&target](const std::string& text) { target = text; }});
  }
  void option(std::string names, std::string value_name, std::vector<std::string>& target, std::string help) {
    const auto append = [&target](const std::string& text) { target.push_back(text); };
    add({std::move(names), std::move(value_name), std::move(help), append, {}, true});
  }
  void choice(std::string names, const std::vector<std::string>& choices, std::string& target, std::string help) {
    const auto set = [&target, choices](const std::string& text) {
      target = to_lower(text);
      if (std::ranges::count(choices, target) == 0)
        throw InputError(format("{} is not one of {}", in_quotes(text), join(choices, ", ")));
    };
    add({std::move(names), join(choices, "|"), std::move(help), set, choices});
  }
  // A whole number within the range. The target is an integer, or an optional one.
  template <class Target>
  void number(std::string names, std::string value_name, Target& target, std::int64_t low, std::int64_t high,
              std::string help) {
    add({std::move(names), std::move(value_name), std::move(help),
         [&target, low, high](const std::string& text) { target = parse_integer(text, "the value", low, high); }});
  }

  // Sets the targets. False if there is no more to do, as after --help. Throws an InputError for bad usage.
  [[nodiscard]] bool parse();

  const std::vector<Flag>& flags() const { return flags_; }

 private:
  const Command& command_;
  std::span<char* const> arguments_;
  std::vector<Flag> flags_;
};

inline constexpr std::int64_t kNoMaximum = std::numeric_limits<std::int64_t>::max();

}  // namespace pips
