#include <algorithm>

#include "pips/passes.h"
#include "tools/cli/manual.h"

namespace pips {
namespace {

// The words to offer as a flag's value.
std::string offered_values(const Flag& flag) {
  std::vector<std::string> words = flag.choices;
  if (flag.names.starts_with("--backend"))
    for (const Listed& backend : list_backends()) words.emplace_back(backend.name);
  if (flag.names == "--passes") {
    words = {"default", "classic", "none"};
    for (const Listed& pass : list_passes()) words.emplace_back(pass.name);
  }
  return join(words, " ");
}

bool takes_path(const Flag& flag) {
  return std::ranges::any_of(std::array{"FILE", "FOLDER", "PATH", "INPUT"},
                             [&](const char* word) { return flag.value_name.find(word) != std::string::npos; });
}

// In single quotes, with a backslash before each of the `special` characters.
std::string shell_quoted(std::string_view text, std::string_view special) {
  std::string quoted = "'";
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) quoted += '\\';
    quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return quoted + "'";
}

}  // namespace

std::string bash_completion(const std::vector<CommandEntry>& entries) {
  std::string commands;
  std::string values;
  std::string flags;
  for (const auto& [command, its_flags] : entries) {
    commands += format("{} ", command.name);
    std::string names;
    for (const Flag& flag : its_flags) {
      for (const std::string& name : flag.spellings()) {
        names += name + ' ';
        if (const std::string offered = offered_values(flag); !offered.empty())
          values += format("    '{} {}') words='{}' ;;\n", command.name, name, offered);
      }
    }
    flags += format("    '{} '*' -'*) words='{}--help' ;;\n", command.name, names);
  }
  return format(R"(# Completion of pips for bash. Where it offers no words, bash offers files.
_pips() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  ((COMP_CWORD > 1)) || before=help
  case "${{COMP_WORDS[1]}} $before" in
    *' help') words='{}--help --version' ;;
{}  esac
  [[ $words ]] || case "${{COMP_WORDS[1]}} $before $word" in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _pips pips
)",
                commands, values, flags);
}

std::string zsh_completion(const std::vector<CommandEntry>& entries) {
  std::string commands;
  std::string cases;
  for (const auto& [command, flags] : entries) {
    commands += format("  {}:{}\n", command.name, shell_quoted(command.summary, ""));
    cases += format("  {}) _arguments '--help[Print the options and an example]'", command.name);
    for (const Flag& flag : flags) {
      const std::string offered = offered_values(flag);
      const std::string action = takes_path(flag)  ? "_files"
                                 : offered.empty() ? ""
                                                   : format("\\({}\\)", shell_quoted(offered, ":"));
      const std::string value = flag.value_name.empty() ? "" : ":value:" + action;
      if (flag.is_positional()) cases += " \\\n    \\*" + value;
      for (const std::string& name : flag.spellings())
        cases += format(" \\\n    {}{}\\[{}\\]{}", flag.repeatable ? "\\*" : "", name, shell_quoted(flag.help, "[]\\"),
                        value);
    }
    cases += " ;;\n";
  }
  return format(R"(#compdef pips
local -a pips_commands=(
{})
if ((CURRENT == 2)); then
  _describe command pips_commands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                commands, cases);
}

std::string fish_completion(const std::vector<CommandEntry>& entries) {
  std::string script = "# Completion of pips for fish.\n";
  for (const auto& [command, flags] : entries) {
    script += format("complete -c pips -n __fish_use_subcommand -f -a {} -d {}\n", command.name,
                     shell_quoted(command.summary, "\\"));
    for (const Flag& flag : flags) {
      if (flag.is_positional()) continue;
      script += format("complete -c pips -n '__fish_seen_subcommand_from {}'", command.name);
      for (const std::string& name : flag.spellings())
        script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      if (!flag.value_name.empty()) script += takes_path(flag) ? " -r" : format(" -x -a '{}'", offered_values(flag));
      script += format(" -d {}\n", shell_quoted(flag.help, "\\"));
    }
  }
  return script;
}

}  // namespace pips
