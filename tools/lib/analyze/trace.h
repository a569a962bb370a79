#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "passes/pipeline.h"
#include "passes/reason.h"

namespace pips {

// One run of one pass.
struct PassStep {
  const Pass* pass = nullptr;
  int run = 1;  // The pass's first run, its second, and so on.
  std::size_t removed = 0;
  std::size_t options_left = 0;
  std::size_t first_new_item = 0;
  std::size_t items_added = 0;
  double microseconds = 0;

  bool changed() const { return removed > 0 || items_added > 0; }
};

// "matching", and then "matching (run 2)".
std::string name_of(const PassStep& step);

// What a pipeline did to a module.
struct Trace {
  Module before;
  Module after{};
  std::vector<PassStep> steps{};
  std::vector<Removal> removals{};  // In order, if reasons were asked for.

  std::size_t options_left(std::size_t count) const {
    return count == 0 ? before.cover.options().size() : steps[count - 1].options_left;
  }
  bool changed() const { return std::ranges::any_of(steps, &PassStep::changed); }

  // With reasons: what the steps from `first` up to `end` removed, and the options that the first `count` steps left.
  std::span<const Removal> removals_in(std::size_t first, std::size_t end) const;
  OptionSet options_after(std::size_t count) const;
  // Null if the option survived, or was not in the input.
  const Removal* removal_of(OptionId option) const;
};

struct TraceSettings {
  bool reasons = false;
  bool verify_each = false;  // Throws a std::logic_error that names the first pass to leave a broken module.
  std::function<void(const PassStep&, const Module&)> after_step{};
  std::vector<OptionId> asked_about{};  // Without `reasons`, the removals of these options are still recorded.
  double timing_microseconds = 0;       // With `reasons`, how long to run the passes over and over to time them.
};

// The times are those of a run that records no reasons.
Trace trace_passes(Module module, const Pipeline& pipeline, const TraceSettings& settings = {});

// All the runs of a pass, or of every pass, as if they were one step. Its `run` is how many there were.
PassStep total_of(const Trace& trace, const Pass* only = nullptr);
std::vector<PassStep> totals_by_pass(const Trace& trace);  // In the order of their first runs.

// What can be seen of a cover with no search.
enum class Verdict : std::uint8_t {
  open,
  solved,      // Its options, all together, are a solution.
  unsolvable,  // They fall short of some item's lower bound.
};

Verdict verdict_on(const Cover& cover);

// Placements, such as `6-5 on r2c3-r2c4`, or an option's number in the dump: `#17`, and in a bare cover `17` too.
// Throws an InputError that names the cause.
std::vector<OptionId> parse_options(const Module& module, std::string_view text);

}  // namespace pips
