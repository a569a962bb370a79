#pragma once

#include <string>
#include <vector>

#include "ir/support/json_writer.h"
#include "tools/lib/analyze/trace.h"

namespace pips {

// All the runs of one pass.
struct PassTotals {
  const Pass* pass = nullptr;
  int runs = 0;
  std::size_t removed = 0;
  std::size_t items_added = 0;
  double microseconds = 0;

  void add(const PassStep& step);
};

// In the order of their first runs.
std::vector<PassTotals> totals_by_pass(const Trace& trace);
PassTotals total_of(const Trace& trace);

// What can be seen of a cover with no search.
enum class Verdict : std::uint8_t {
  open,
  solved,      // Its options, all together, are a solution.
  unsolvable,  // They fall short of some item's lower bound.
};

Verdict verdict_on(const Cover& cover);
// "The passes leave 16 of 1,312 options, and those are the solution."
std::string describe_result(const Trace& trace);

std::string stats_table(const Trace& trace);
// Writes the fields from `options_before` to `passes` into an open object.
void write_stats(JsonWriter& json, const Trace& trace);

}  // namespace pips
