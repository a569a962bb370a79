#include "pips/analysis.h"
#include "tools/lib/analyze/parts.h"

namespace pips {
namespace {

// Each part takes over a draw with its share of the solutions seen so far, which leaves every draw uniform.
Count sample_by_parts(const Module& module, std::vector<Options>& drawn, std::mt19937_64& random,
                      const Budget& budget) {
  Count seen;
  for_each_diagram(module, budget, [&](const Diagram& part) {
    seen += part.count();
    for (Options& solution : drawn) {
      throw_if_stopped(budget);
      if (Count::random_below(seen, random) < part.count()) solution = part.sample(random);
    }
  });
  return seen;
}

}  // namespace

Count sample_solutions(const Instance& instance, std::uint64_t draws, std::uint64_t seed, const SolutionVisitor& visit,
                       const SearchSettings& settings) {
  const CallBudget budget(settings);
  const Module module = compile(instance, pipeline_for(Task::count, settings.passes), settings);
  SolutionChecker checker(module);
  const auto sink = [&](const Options& options) {
    throw_if_stopped(budget);
    return visit(options, checker.check(options));
  };
  std::mt19937_64 random(seed);
  if (const std::optional<Diagram> diagram = diagram_within(module.cover, budget, budget.memory)) {
    while (draws > 0 && diagram->count() > 0 && sink(diagram->sample(random))) --draws;
    return diagram->count();
  }
  if (!module.board) throw diagram_too_large();

  constexpr std::uint64_t kBatch = 1 << 14;  // Held in memory at once.
  for (;;) {
    std::vector<Options> drawn(std::min(draws, kBatch));
    Count count = sample_by_parts(module, drawn, random, budget);
    draws -= drawn.size();
    if (count == 0 || !std::ranges::all_of(drawn, sink) || draws == 0) return count;
  }
}

}  // namespace pips
