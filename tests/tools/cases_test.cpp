#include <gmock/gmock.h>

#include <set>

#include "frontend/read_dump.h"
#include "ir/support/json.h"
#include "ir/support/text.h"
#include "pips/files.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

// Each row of expected.tsv gives a file's counts, or a word that its error must hold.
TEST(Cases, GiveTheirCountOrTheirError) {
  const Sandbox sandbox;
  const std::string table = read_file(source_path("tests/cases/expected.tsv"));
  LineReader rows(table);
  rows.next();
  while (std::optional<Line> row = rows.next()) {
    const std::string file(take_word(row->text));
    std::string_view expected = trim(row->text);
    SCOPED_TRACE(file);
    const Ran ran = sandbox.run("pips count --json --timeout 60 tests/cases/" + file);
    if (take_prefix(expected, "error:")) {
      const std::string start = "pips: tests/cases/" + file + ": ";
      EXPECT_EQ(ran.status, 2);
      ASSERT_THAT(ran.err, ::testing::StartsWith(start));
      EXPECT_THAT(ran.err.substr(expected == file ? 0 : start.size()), ::testing::HasSubstr(std::string(expected)));
    } else {
      ASSERT_EQ(ran.status, 0) << ran.err;
      std::vector<std::string> counts;
      for (const std::string& line : ran.lines()) counts.push_back(parse_json(line).find("count")->text);
      EXPECT_EQ(join(counts, " "), expected);
    }
  }
}

// A later release that spells or lowers any of these differently can no longer read this file.
TEST(Cases, TheSavedDumpHasEveryRuleAndKindOfItemOfVersion1) {
  const Module module = read_dump(read_file(source_path("tests/cases/saved-version-1-every-rule.mccw"))).module;
  std::set<Rule> rules;
  for (const Region& region : module.board->puzzle().regions) rules.insert(region.rule);
  std::set<ItemRole::Type> types;
  for (const ItemRole role : module.roles) types.insert(role.type);
  EXPECT_EQ(rules.size(), 10U);
  EXPECT_EQ(types.size(), 15U);
}

}  // namespace
}  // namespace pips::testing
