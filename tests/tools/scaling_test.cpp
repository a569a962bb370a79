#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ir/support/count.h"
#include "ir/support/format.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view kPast64Bits = "42292825332645888000";

// Any 30 of 60 options: too many solutions to visit.
std::string endless_cover() {
  std::string text = "x[30:30]\n";
  for (int option = 0; option < 60; ++option) text += "x\n";
  return text;
}

TEST(ShardFlag, SharesAddUpPast64Bits) {
  Count total;
  for (const int index : {1, 2, 3}) {
    const Ran ran = run_shell(format(
        "pips count tests/cases/count-past-64-bits.pips --json --shard {0}/3 --threads {0} --memory {0}00M", index));
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.out, HasSubstr(format(R"("shard":"{}/3")", index)));
    const std::size_t start = ran.out.find(R"("count":")") + 9;
    total += Count::parse(ran.out.substr(start, ran.out.find('"', start) - start)).value();
  }
  EXPECT_EQ(total.to_string(), kPast64Bits);
}

TEST(ShardFlag, AnEmptyShareIsNotCalledUnsolvable) {
  const std::string command = "pips count docs/examples/small.pips --shard 9/9";
  EXPECT_EQ(run_shell(command).out, "small: 0 solutions in shard 9/9\n");
  EXPECT_THAT(run_shell(command + " --json").out, HasSubstr(R"("status":"solved","count":"0")"));
}

TEST(ShardFlag, ATimeoutIsMarkedAsPartial) {
  const Ran ran = run_shell("pips count - --shard 1/2 --backend mccw --timeout 0.02", endless_cover());
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, HasSubstr("so far (partial: timed out) in shard 1/2"));
}

TEST(ShardFlag, RefusesWhatCannotWork) {
  for (const auto& [flags, message] : std::vector<std::pair<std::string, std::string>>{
           {"3", "is not I/N"},
           {"0/4", "from 1 to 4"},
           {"5/4", "from 1 to 4"},
           {"1/0", "from 1 to"},
           {"1/2/3", "--shard"},
           {"1/2 --by grids", "--shard cannot count grids"},
           {"1/2 --backend backtrack", "cannot split its search; these can: auto, bitset, frontier, mccw, mcc"}}) {
    const Ran ran = run_shell("pips count docs/examples/small.pips --shard " + flags);
    EXPECT_EQ(ran.status, 2) << flags;
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

class Mpi : public ::testing::Test {
 protected:
  void SetUp() override {
    if (sandbox_.run("command -v pips-mpi && command -v mpirun").status == 0) return;
    ASSERT_EQ(std::getenv("PIPS_REQUIRE_SOLVERS"), nullptr) << "needs Open MPI";
    GTEST_SKIP() << "needs Open MPI";
  }

  // Two ranks on this machine, which talk through shared memory and the loopback interface alone.
  Ran run(const std::string& arguments, std::string_view input = {}) const {
    return sandbox_.run(
        "ASAN_OPTIONS=detect_leaks=0 "  // Open MPI does not free all that it allocates.
        "mpirun --allow-run-as-root --host localhost:2 --bind-to none --mca btl self,vader --mca oob_tcp_if_include lo "
        "--mca pml ob1 --mca odls_base_sigkill_timeout 0 -n 2 pips-mpi " +
            arguments,
        input);
  }

 private:
  Sandbox sandbox_;
};

TEST_F(Mpi, CountsABatchExactly) {
  const Ran ran = run("tests/cases/count-past-64-bits.pips docs/examples/conflict.pips docs/examples/queens4.dlx");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.lines(), ElementsAre("count-past-64-bits: 42,292,825,332,645,888,000 solutions",
                                       "conflict: 0 solutions", "queens4: 2 solutions"));
}

TEST_F(Mpi, SharesACoverFromStandardInputAmongRanksAndThreads) {
  std::string cover = "x[12:12]\n";
  for (int option = 0; option < 24; ++option) cover += "x\n";
  const Ran ran = run("- --backend mccw --threads 2 --json", cover);
  EXPECT_THAT(ran.out, HasSubstr(R"("status":"solved","count":"2704156")")) << ran.err;
}

TEST_F(Mpi, ATimeoutStopsEveryRankAndTheBatchGoesOn) {
  const Ran ran = run("- docs/examples/small.pips --backend mccw --timeout 0.5", endless_cover());
  EXPECT_EQ(ran.status, 3) << ran.err;
  EXPECT_THAT(ran.lines(), ElementsAre(HasSubstr("so far (partial: timed out)"), "small: 1 solution"));
}

TEST_F(Mpi, ReportsAnErrorOnce) {
  const Ran ran = run("docs/examples/small.pips --backend reference");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("cannot split"));
  EXPECT_EQ(ran.err.find("cannot split"), ran.err.rfind("cannot split"));
}

}  // namespace
}  // namespace pips::testing
