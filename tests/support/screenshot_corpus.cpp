#include "tests/support/screenshot_corpus.h"

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "pips/files.h"

namespace pips::testing {

std::vector<RealScreenshot> real_screenshots(const std::string& corpus) {
  const std::string table = read_file(corpus + "/screenshots.tsv");
  std::vector<RealScreenshot> screenshots;
  for (const std::string_view line : split(table, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');  // file, DATE-LEVEL, shows, placed, ...
    if (fields.size() < 4 || fields[0] == "file") continue;
    const std::string day = read_file(format("{}/nyt/{}.json", corpus, fields[1].substr(0, 10)));
    screenshots.push_back({format("{}/screenshots/{}", corpus, fields[0]),
                           read_json(day, fields[1].substr(11)).puzzles.at(0).puzzle, fields[2] == "all",
                           !fields[3].empty()});
  }
  return screenshots;
}

}  // namespace pips::testing
