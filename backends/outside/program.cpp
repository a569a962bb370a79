#include "backends/outside/program.h"

#include <utility>

#include "backends/outside/child_process.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

std::vector<std::string> words_of_command(std::string_view command) {
  std::vector<std::string> words;
  char open_quote = 0;
  bool in_word = false;
  for (const char c : command) {
    if (open_quote == 0 && is_blank(c)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (open_quote == 0 ? c == '\'' || c == '"' : c == open_quote) {
      open_quote = open_quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (open_quote != 0) throw InputError(format("a quote is not closed in {}", in_quotes(command)));
  if (words.empty()) throw InputError("'exec:' needs a program, as in exec:./solver");
  return words;
}

}  // namespace

Program parse_program(std::string_view command) {
  // A path needs no quotes if it is all there is.
  std::error_code ignored;
  const bool is_one_path = std::filesystem::is_regular_file(command, ignored);
  const std::vector<std::string> words = is_one_path ? std::vector{std::string(command)} : words_of_command(command);
  const std::string& name = words.front();
  return {name.find('/') == std::string::npos ? find_program(name).value_or(name) : std::filesystem::path(name),
          {words.begin() + 1, words.end()}};
}

}  // namespace pips
