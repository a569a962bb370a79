// The readers of .mccw, .dlx and .ec. What they accept is sound, prints as a dump that reads back to the same bytes,
// and is safe to run passes on and to search.
#include "backends/auto/auto.h"
#include "frontend/read_dump.h"
#include "ir/verifier.h"
#include "passes/pipeline.h"
#include "tests/fuzz/fuzzer.h"
#include "tools/lib/search/instance.h"

namespace pips::testing {

void fuzz(std::string_view input) {
  for (const std::string_view name : {"mccw", "dlx", "ec"}) {
    Module module;
    if (!accepts([&] { module = *read_text(input, find_format(name), "fuzz").instances.at(0).dump; })) continue;
    if (const std::optional<Fault> fault = verify(module)) FAIL() << describe(*fault);
    if (module.cover.option_id_count() > 10'000) continue;  // Gaps in the numbering only slow the fuzzer down.

    const std::string dump = print_dump(module);
    EXPECT_EQ(print_dump(read_dump(dump).module), dump);

    run_passes(module, parse_pipeline(module.board ? "classic,default,probe" : "default,probe"));
    if (module.cover.options().size() > 24) continue;
    const Outcome first = search(module.cover, {.task = Task::first});
    EXPECT_TRUE(first.status == Status::unsolvable || is_solution(module.cover, first.solution));
  }
}

}  // namespace pips::testing
