// Runs the examples in the manual and in each command's help.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "ir/support/text.h"
#include "pips/files.h"
#include "tests/support/mock_server.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

struct ConsoleExample {
  std::size_t line;
  std::string command;
  std::vector<std::string> output;
};

std::vector<ConsoleExample> console_examples(std::string_view page) {
  std::vector<ConsoleExample> examples;
  bool in_block = false;
  LineReader lines(page);
  while (const std::optional<Line> line = lines.next()) {
    if (line->text.starts_with("```")) {
      in_block = line->text == "```console";
    } else if (in_block && line->text.starts_with("$ ")) {
      examples.push_back({line->number, std::string(line->text.substr(2)), {}});
    } else if (in_block && examples.empty()) {
      ADD_FAILURE() << "line " << line->number << ": output with no command";
    } else if (in_block && examples.back().output.empty() && examples.back().command.ends_with('\\')) {
      examples.back().command.append("\n").append(line->text);
    } else if (in_block) {
      examples.back().output.emplace_back(line->text);
    }
  }
  return examples;
}

// A line `...` stands for any lines.
bool output_matches(std::span<const std::string> expected, std::span<const std::string> found) {
  if (expected.empty()) return found.empty();
  if (expected[0] != "...")
    return !found.empty() && expected[0] == found[0] && output_matches(expected.subspan(1), found.subspan(1));
  for (std::size_t skipped = 0; skipped <= found.size(); ++skipped)
    if (output_matches(expected.subspan(1), found.subspan(skipped))) return true;
  return false;
}

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages;
  for (const std::string folder : {"", "docs/"})
    for (const auto& entry : std::filesystem::directory_iterator(source_path(folder)))
      if (entry.path().extension() == ".md") pages.push_back(folder + entry.path().filename().string());
  std::ranges::sort(pages);
  return pages;
}

// The indented lines under a heading of a help text.
std::vector<std::string> help_section(const Ran& help, const std::string& heading) {
  std::vector<std::string> section;
  bool inside = false;
  for (const std::string& line : help.lines()) {
    if (inside && line.starts_with("  ")) section.push_back(line.substr(2));
    if (!line.starts_with("  ")) inside = line == heading;
  }
  return section;
}

std::string sample_day_reply() { return http_reply(200, read_file(source_path("docs/examples/daily.json"))); }

TEST(Examples, DotsMatchAnyLinesAndAllElseIsExact) {
  using Lines = std::vector<std::string>;
  EXPECT_TRUE(output_matches(Lines{"a", "...", "d"}, Lines{"a", "b", "d", "d"}));
  EXPECT_TRUE(output_matches(Lines{"a", "..."}, Lines{"a"}));
  EXPECT_FALSE(output_matches(Lines{"a", "...", "d"}, Lines{"a", "d", "e"}));
  EXPECT_FALSE(output_matches(Lines{"a"}, Lines{"a", "b"}));
  EXPECT_FALSE(output_matches(Lines{"a", "b"}, Lines{"a"}));
}

class ManualPage : public ::testing::TestWithParam<std::string> {};
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(ManualPage);

// A page's examples share a folder, and show standard output and standard error together, as a terminal does.
TEST_P(ManualPage, ExamplesPrintWhatItShows) {
  const MockServer server({sample_day_reply()});
  const Sandbox sandbox;
  for (const ConsoleExample& example : console_examples(read_file(source_path(GetParam())))) {
    const Ran ran = sandbox.run(server.environment() + "exec 2>&1\n" + example.command);
    EXPECT_TRUE(output_matches(example.output, ran.lines()))
        << GetParam() << ':' << example.line << ": $ " << example.command << '\n'
        << ran.out.substr(0, 8000);
    const bool shows_failure =
        std::ranges::any_of(example.output, [](const std::string& line) { return line.starts_with("pips: "); });
    EXPECT_TRUE(ran.status <= 3 && (ran.status != 2 || shows_failure))
        << GetParam() << ':' << example.line << ": exit status " << ran.status << '\n'
        << ran.out.substr(0, 2000);
  }
}

INSTANTIATE_TEST_SUITE_P(Examples, ManualPage, ::testing::ValuesIn(manual_pages()), [](const auto& page) {
  std::string name = stem_of(page.param);
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Examples, EveryCommandHasOneInItsHelpThatWorks) {
  const MockServer server({sample_day_reply()});
  const std::vector<std::string> commands = help_section(run_shell("pips --help"), "Commands:");
  ASSERT_GE(commands.size(), 3U);
  for (const std::string& row : commands) {
    const std::string command = row.substr(0, row.find(' '));
    const std::vector<std::string> example = help_section(run_shell("pips " + command + " --help"), "Example:");
    const std::string script = join(example, "\n");
    EXPECT_NE(script.find("pips " + command), std::string::npos) << command;
    const Ran ran = run_shell(server.environment() + "set -e\n" + script);
    EXPECT_EQ(ran.status, 0) << script << '\n' << ran.err;
  }
}

}  // namespace
}  // namespace pips::testing
