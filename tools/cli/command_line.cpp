#include "tools/cli/command_line.h"

#include <algorithm>

namespace pips {

std::vector<std::string> Flag::spellings() const {
  if (is_positional()) return {};
  const std::vector<std::string_view> parts = split(names, ',');
  return {parts.begin(), parts.end()};
}

void CommandLine::flag(std::string names, bool& target, std::string help) {
  add({std::move(names), "", std::move(help), [&target](const std::string&) { target = true; }});
}

void CommandLine::option(std::string names, std::string value_name, std::string& target, std::string help) {
  add({std::move(names), std::move(value_name), std::move(help),
       [&target](const std::string& text) { target = text; }});
}

void CommandLine::option(std::string names, std::string value_name, std::vector<std::string>& target,
                         std::string help) {
  const auto append = [&target](const std::string& text) { target.push_back(text); };
  add({std::move(names), std::move(value_name), std::move(help), append, {}, true});
}

void CommandLine::choice(std::string names, const std::vector<std::string>& choices, std::string& target,
                         std::string help) {
  const auto set = [&target, choices](const std::string& text) {
    target = to_lower(text);
    if (std::ranges::count(choices, target) == 0)
      throw InputError(format("{} is not one of {}", in_quotes(text), join(choices, ", ")));
  };
  add({std::move(names), join(choices, "|"), std::move(help), set, choices});
}

}  // namespace pips
