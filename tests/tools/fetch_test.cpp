#include <gmock/gmock.h>

#include "pips/fetch.h"
#include "pips/files.h"
#include "tests/support/mock_server.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string whole_day() { return http_reply(200, read_file(source_path("docs/examples/daily.json"))); }

class Fetch : public ::testing::Test {
 protected:
  Ran fetch(const MockServer& server, const std::string& arguments) const {
    return sandbox_.run(server.environment() + "pips fetch --pause 0 " + arguments);
  }
  std::string cached_files() const { return sandbox_.run("ls -A cache/pips").out; }

  Sandbox sandbox_;
};

TEST(Days, RangesCrossMonthsAndLeapDays) {
  EXPECT_THAT(*parse_days("2028-02-28..2028-03-01"), ElementsAre("2028-02-28", "2028-02-29", "2028-03-01"));
  EXPECT_EQ(parse_days("yesterday..Tomorrow")->size(), 3U);
  EXPECT_FALSE(parse_days("2028-02-28.json"));
  EXPECT_FALSE(parse_days("../today"));
}

TEST_F(Fetch, TodayIsTheLocalDate) {
  // These zones are 26 hours apart, so they never share a date.
  const MockServer server({whole_day()});
  for (const std::string zone : {"EAST-14", "WEST+12"}) {
    const Ran ran =
        sandbox_.run(server.environment() + "export TZ=" + zone +
                     "; date +%F-hard; pips fetch today >/dev/null; pips count today --level hard; date +%F-hard");
    const std::vector<std::string> lines = ran.lines();
    ASSERT_EQ(lines.size(), 3U) << ran.err;
    if (lines[0] == lines[2]) {
      EXPECT_EQ(lines[1], lines[0] + ": 64 solutions");
    }
  }
}

TEST_F(Fetch, AsksOnceForEachDayAndGoesOnPastAMissingOne) {
  const MockServer server({whole_day(), http_reply(404, "<html>"), whole_day()});
  const Ran ran = fetch(server, "2026-01-31..2026-02-02");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("2026-02-01: the server has no puzzles"));
  EXPECT_EQ(fetch(server, "2026-01-31").out, "2026-01-31: cached (easy, medium, hard)\n");
  EXPECT_THAT(server.requested_paths(),
              ElementsAre("/pips/2026-01-31.json", "/pips/2026-02-01.json", "/pips/2026-02-02.json"));
  EXPECT_EQ(cached_files(), "2026-01-31.json\n2026-02-02.json\n");
}

TEST_F(Fetch, RetriesWhatMayPass) {
  const MockServer server({http_reply(503, ""), whole_day().substr(0, 300), whole_day()});
  EXPECT_EQ(fetch(server, "2026-01-01").out, "2026-01-01: fetched (easy, medium, hard)\n");
}

TEST_F(Fetch, NeverCachesABadReplyAndThenStopsAsking) {
  for (const std::string& reply : {http_reply(200, "<html>Sign in</html>"), http_reply(200, R"({"error": 1})"),
                                   http_reply(200, R"({"printDate": "1999-01-01", "easy": null})"),
                                   whole_day().substr(0, 300), http_reply(500, ""), std::string()}) {
    const MockServer server({reply});
    const Ran ran = fetch(server, std::string("2026-01-01..2026-01-09") + (reply.empty() ? " --timeout 0.1" : ""));
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("(3 tries)\npips: gave up with 8 days left"));
    EXPECT_EQ(cached_files(), "");
  }
}

TEST_F(Fetch, DoesNotRetryARefusalOrBeforeTheServerWants) {
  for (const std::string& reply : {http_reply(403, ""), http_reply(429, "", "Retry-After: 3600\r\n")}) {
    const MockServer server({reply});
    EXPECT_EQ(fetch(server, "2025-01-01 2026-01-01..2026-01-09").status, 2);
    EXPECT_THAT(server.requested_paths(), ElementsAre("/pips/2026-01-01.json"));
  }
}

TEST_F(Fetch, RefreshesADayWithAnEmptyLevelButNeverLosesOne) {
  const std::string partial = http_reply(200, read_file(source_path("tests/cases/null-levels.json")));
  const MockServer server({partial, whole_day(), partial});
  EXPECT_EQ(fetch(server, "2030-01-01").out, "2030-01-01: fetched (medium)\n");
  EXPECT_EQ(fetch(server, "2030-01-01").out, "2030-01-01: fetched (easy, medium, hard)\n");
  EXPECT_EQ(fetch(server, "2030-01-01 --refresh").out, "2030-01-01: cached (easy, medium, hard)\n");
  EXPECT_EQ(server.requested_paths().size(), 3U);
}

}  // namespace
}  // namespace pips::testing
