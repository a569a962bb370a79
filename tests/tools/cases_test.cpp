#include <gmock/gmock.h>

#include "ir/json.h"
#include "ir/text.h"
#include "tests/support/run_pips.h"
#include "tools/driver/files.h"

namespace pips::testing {
namespace {

// Each row of expected.tsv gives a file's count, or a word that its error must hold.
TEST(Cases, GiveTheirCountOrTheirError) {
  const Sandbox sandbox;
  const std::string table = read_file(source_path("tests/cases/expected.tsv"));
  LineReader rows(table);
  rows.next();
  while (std::optional<Line> row = rows.next()) {
    const std::string file(take_word(row->text));
    std::string_view expected = take_word(row->text);
    SCOPED_TRACE(file);
    const Ran ran = sandbox.run("pips count --json --timeout 60 tests/cases/" + file);
    if (take_prefix(expected, "error:")) {
      const std::string start = "pips: tests/cases/" + file + ": ";
      EXPECT_EQ(ran.status, 2);
      ASSERT_THAT(ran.err, ::testing::StartsWith(start));
      EXPECT_THAT(ran.err.substr(expected == file ? 0 : start.size()), ::testing::HasSubstr(std::string(expected)));
    } else {
      ASSERT_EQ(ran.status, 0) << ran.err;
      EXPECT_EQ(parse_json(ran.out).find("count")->text, expected);
    }
  }
}

}  // namespace
}  // namespace pips::testing
