// The parsers of what is typed after a flag: pass lists, backends, dates, shapes, placements, options and counts.
#include "backends/registry.h"
#include "frontend/lower.h"
#include "frontend/placement.h"
#include "passes/pipeline.h"
#include "pips/fetch.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/random_instances.h"
#include "tools/lib/generate/shape.h"
#include "tools/render/inspect/trace_text.h"

namespace pips::testing {

void fuzz(std::string_view input) {
  static const Module module = lower(random_puzzle(1));
  accepts([&] { parse_pipeline(input); });
  accepts([&] { find_backend(input); });
  accepts([&] { parse_days(input); });
  accepts([&] { parse_rectangle(input); });
  accepts([&] { parse_drawing(input); });
  accepts([&] { parse_placements(module.board->puzzle(), input); });
  accepts([&] {
    for (const OptionId option : parse_options(module, input)) EXPECT_LT(option, module.cover.option_id_count());
  });
  if (const std::optional<Count> count = Count::parse(input)) {
    EXPECT_TRUE(input.ends_with(count->to_string()));
  }
}

}  // namespace pips::testing
