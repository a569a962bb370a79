// The only file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "tools/cli/command_line.h"
#include "tools/cli/log.h"

namespace pips {
namespace {

void declare_flag(CLI::App& app, const Flag& flag) {
  if (flag.value_name.empty()) {
    app.add_flag_callback(
        flag.names, [&flag] { flag.set(""); }, flag.help);
    return;
  }
  const auto set_each = [&flag](const CLI::results_t& values) {
    for (const std::string& value : values)
      at_place([&] { return flag.names.substr(flag.names.find(',') + 1); }, [&] { flag.set(value); });
    return true;
  };
  const bool positional = flag.is_positional();
  const std::string names = positional ? flag.value_name.substr(0, flag.value_name.find('.')) : flag.names;
  CLI::Option* option = app.add_option(names, set_each, flag.help)->option_text(positional ? " " : flag.value_name);
  if (!flag.repeatable) return;
  option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (positional) option->expected(1, -1)->allow_extra_args();
}

// Setting up a flag costs as much as solving an easy puzzle, so those that no argument mentions are left out.
bool may_be_given(std::string_view names, std::span<char* const> arguments) {
  const auto mentions = [&](std::string_view argument) { return argument.starts_with(names); };
  return names.find(',') != std::string_view::npos || std::ranges::any_of(arguments, mentions);
}

}  // namespace

bool CommandLine::parse() {
  add({"-v,--verbose", "", "Log each step to stderr", [](const std::string&) { enable_logging(); }});
  if (arguments_.empty()) return false;

  // A helper executable's name stands alone.
  const std::string name = format("{}{}", command_.name.starts_with("pips-") ? "" : "pips ", command_.name);
  CLI::App app(std::string(command_.summary), name);
  const bool wants_help = may_be_given("--help", arguments_) || may_be_given("-h", arguments_);
  for (const Flag& flag : flags_)
    if (wants_help || !flag.names.starts_with("--") || may_be_given(flag.names, arguments_)) declare_flag(app, flag);
  try {
    app.parse(static_cast<int>(arguments_.size()), arguments_.data());
  } catch (const CLI::CallForHelp&) {
    app.footer("Example:\n  " + join(list_of<std::string>(split(command_.example, '\n')), "\n  "));
    print(app.help());
    return false;
  } catch (const CLI::ParseError& error) {
    throw InputError(format("{}; see '{} --help'", printable(error.what()), name));
  }
  return true;
}

}  // namespace pips
