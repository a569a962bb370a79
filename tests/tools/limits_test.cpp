// Goes past each limit in docs/formats.md, with memory and time capped.
#include <gmock/gmock.h>

#include <set>

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "pips/files.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

struct PastLimit {
  std::string_view row;  // Of the manual's table.
  std::string_view file;
  std::string write;  // A shell line that prints the file.
  std::string_view message;
  int mebibytes = 256;  // Of address space. The limits on a cover's size are met only by reading up to them.
};

std::string bare_puzzle(std::string_view domino, std::string_view region) {
  return format(R"(echo '{{"dominoes":[{}],"regions":[{{{}}}]}}')", domino, region);
}

std::vector<PastLimit> inputs_past_limits() {
  constexpr std::string_view kTwoCells = R"("type":"empty","indices":[[0,0],[0,1]])";
  return {
      {"A `.json` or `.pips` file", "x.json", "truncate -s 4194305 x.json", "4 MiB"},
      {"A `.json` or `.pips` file", "x.pips", "truncate -s 4194305 x.pips", "4 MiB"},
      {"A `.sudoku` file", "x.sudoku", "truncate -s 268435457 x.sudoku", "256 MiB"},
      {"A `.mccw`, `.dlx` or `.ec` file", "x.mccw", "truncate -s 1073741825 x.mccw", "1024 MiB"},
      {"A `.mccw`, `.dlx` or `.ec` file", "x.dlx", "truncate -s 1073741825 x.dlx", "1024 MiB"},
      {"JSON", "x.json", "yes [ | head -n 2000000", "64"},
      {"JSON", "x.json", "echo [; yes 0, | head -n 1000000; echo 0]", "250000"},
      {"Dominoes; cells", "x.pips", "printf -- '--\\n\\n'; yes 12 | head -n 1000000", "1000"},
      {"Dominoes; cells", "x.pips", "yes -- - | head -n 2000000; printf '\\n12'", "2000"},
      {"Dominoes; cells", "x.mccw", "printf '//! pips-dump 1\\n//! dominoes '; yes 1-2 | head -n 9999 | xargs; echo a",
       "1000"},
      {"Pips on a half", "x.pips", "printf -- '--\\n\\n64-1'", "63"},
      {"Pips on a half", "x.json", bare_puzzle("[64,1]", kTwoCells), "63"},
      {"A row or column in JSON", "x.json", bare_puzzle("[1,1]", R"("type":"empty","indices":[[0,0],[0,1000001]])"),
       "1000000"},
      {"A row or column in JSON", "x.json", bare_puzzle("[1,1]", R"("type":"empty","indices":[[-1000001,0],[0,0]])"),
       "1000000"},
      {"A target", "x.pips", "printf 'AA\\n\\nA 1000000000000000001\\n\\n12'", "1000000000000000000"},
      {"A target", "x.pips", "printf 'AA\\n\\nA <-99999999999999999999\\n\\n12'", "1000000000000000000"},
      {"A target", "x.json",
       bare_puzzle("[1,1]", R"("type":"less","target":-1000000000000000001,"indices":[[0,0],[0,1]])"),
       "1000000000000000000"},
      {"A region's name", "x.json",
       bare_puzzle("[1,1]", format(R"("name":"{:a<65}","type":"odd","indices":[[0,0],[0,1]])", "")), "63 letters"},
      {"Items; options; entries in all options", "x.mccw", "seq -s ' ' 10000001", "10000000 items", 2048},
      {"Items; options; entries in all options", "x.dlx", "yes a | head -n 20000002", "20000000 options", 1024},
      {"Items; options; entries in all options", "x.dlx",
       "yes a b c d e f g h i j k l m n o p q r s t | head -n 10000002", "200000000 entries", 4608},
      {"A weight or bound", "x.mccw", "printf 'a\\na=1000000001'", "1000000000"},
      {"A weight or bound", "x.mccw", "printf 'a[0:1000000001]\\na'", "1000000000"},
      {"A weight or bound", "x.dlx", "printf '1000000001|a\\na'", "1000000000"},
      {"All weights on an [item with no upper bound](ir.md#no-upper-bound), such as costs", "x.mccw",
       "echo 'a c[0:]'; yes 'a c=5000000000000000000' | head -n 2", "9000000000000000000"},
  };
}

TEST(Limits, EveryRowOfTheManualHasAnInput) {
  const std::string page = read_file(source_path("docs/formats.md"));
  std::set<std::string_view> documented;
  for (const std::string_view line : split(std::string_view(page).substr(page.find("| What | At most |")), '\n')) {
    if (!line.starts_with('|')) break;
    documented.insert(trim(split(line, '|').at(1)));
  }
  std::set<std::string_view> tried{"What", "---"};
  for (const PastLimit& input : inputs_past_limits()) tried.insert(input.row);
  EXPECT_EQ(tried, documented);
}

TEST(Limits, InputPastOneIsRefusedWithinCapsOnMemoryAndTime) {
  const Sandbox sandbox;
  for (const PastLimit& input : inputs_past_limits()) {
    SCOPED_TRACE(input.write);
#ifdef PIPS_SANITIZED  // A sanitizer reserves terabytes of address space.
    if (input.mebibytes > 256) continue;
    const std::string cap;
#else
    const std::string cap = format("ulimit -v {}; ulimit -t 60;", input.mebibytes * 1024);
#endif
    const Ran ran = sandbox.run(
        format("({}) >{}; {} timeout -s KILL 500 pips count --threads 1 {}", input.write, input.file, cap, input.file));
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, ::testing::StartsWith(format("pips: {}: ", input.file)));
    EXPECT_THAT(ran.err, ::testing::HasSubstr(std::string(input.message)));
  }
}

}  // namespace
}  // namespace pips::testing
