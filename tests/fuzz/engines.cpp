// Reads the input as the choices that make a small cover or puzzle and a list of passes, and holds every built-in
// backend and the diagram against brute force.
#include <fuzzer/FuzzedDataProvider.h>

#include "backends/diagram/diagram.h"
#include "frontend/lower.h"
#include "ir/limits.h"
#include "ir/verifier.h"
#include "passes/pipeline.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

class Choices : public FuzzedDataProvider {
 public:
  using FuzzedDataProvider::FuzzedDataProvider;

  int between(int low, int high) { return ConsumeIntegralInRange(low, high); }
  bool one_in(int odds) { return between(1, odds) == odds; }
  template <class List>
  auto& among(List&& list) {
    return list[ConsumeIntegralInRange<std::size_t>(0, list.size() - 1)];
  }
};

Cover chosen_cover(Choices& choices) {
  // Large weights are near multiples of one unit, or no two would ever add up to a bound.
  const Weight unit = choices.among(std::array{1, 1, 1, 1, 40, 70'000, limits::kWeight / 8 - 1});
  const auto amount = [&](int low, int high) { return choices.between(low, high) * unit + choices.one_in(16); };

  Cover cover;
  const int primaries = choices.between(1, 6);
  std::vector<bool> weighted;
  for (int item = 0; item < primaries; ++item) {
    weighted.push_back(choices.one_in(2));
    const Weight low = weighted.back() ? amount(0, 4) : choices.between(0, 1);
    cover.add_primary(low, weighted.back() ? low + amount(0, 4) : choices.between(1, 2));
  }
  for (int left = choices.between(0, 3); left > 0; --left) cover.add_secondary();

  for (int left = choices.between(0, 11); left > 0; --left) {
    std::vector<Entry> entries;
    const int named = choices.between(0, primaries - 1);
    for (const ItemId item : cover.item_ids()) {
      if (item != ItemId(named) && !choices.one_in(3)) continue;
      if (cover.item(item).primary) {
        entries.push_back(Entry::weighted(item, weighted[item] ? amount(1, 5) : 1));
      } else {
        entries.push_back(choices.one_in(3) ? Entry::weighted(item) : Entry::colored(item, choices.between(1, 3)));
      }
    }
    const OptionId option = cover.add_option(entries);
    if (choices.one_in(16)) cover.skip_options(choices.between(1, 200));
    if (choices.one_in(16)) cover.remove(option);
  }
  return cover;
}

// A random puzzle, which is likely to have solutions, with a few rules and halves changed.
Puzzle chosen_puzzle(Choices& choices) {
  const PuzzleShape shape{.dominoes = choices.between(1, 4), .top = choices.between(1, 9)};
  Puzzle puzzle = random_puzzle(choices.ConsumeIntegral<std::uint16_t>(), shape);
  for (int left = choices.between(0, 3); left > 0; --left) {
    Region& region = choices.among(puzzle.regions);
    if (choices.one_in(3)) {
      choices.among(puzzle.dominoes).first = choices.between(0, choices.one_in(4) ? limits::kPips : shape.top);
    } else if (!region.name.empty()) {
      const RuleInfo& rule = choices.among(all_rules());
      const std::int64_t far = choices.ConsumeIntegralInRange(-limits::kTarget, limits::kTarget);
      region.rule = rule.rule;
      region.target = !rule.has_target ? 0 : choices.one_in(8) ? far : choices.between(-1, 30);
    }
  }
  return puzzle;
}

Stage chosen_passes(Choices& choices, const Module& module) {
  Stage stage{.passes = {}, .repeated = choices.one_in(4), .optional = !module.board};
  for (int left = choices.between(0, 8); left > 0; --left) stage.passes.push_back(&choices.among(all_passes()));
  return stage;
}

bool has_large_bound(const Cover& cover) {
  for (const ItemId item : cover.item_ids())
    if (cover.item(item).high > 100) return true;
  return false;
}

void expect_diagram_of(const Cover& cover, const SolutionSet& expected) {
  const std::optional<Diagram> diagram = compile_diagram(cover);
  if (!diagram) FAIL() << "no diagram";
  SolutionSet found;
  diagram->enumerate(collect_into(found));
  EXPECT_EQ(found, expected);
  EXPECT_EQ(diagram->count().to_uint64(), expected.size());
}

}  // namespace

void fuzz(std::string_view input) {
  Choices choices(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
  Module module = choices.one_in(2) ? lower(chosen_puzzle(choices)) : bare_module(chosen_cover(choices));
  SolutionSet expected = module.board ? brute_force(*module.board) : brute_force(module.cover);
  if (choices.one_in(4)) rule_out_one_placement(module, expected);

  run_passes(module, {chosen_passes(choices, module)});
  if (choices.one_in(4)) run_passes(module, parse_pipeline("default"));
  if (const std::optional<Fault> fault = verify(module)) FAIL() << describe(*fault);

  for (const Backend& backend : all_backends()) {
    if (backend.outside || (backend.needs_board && !module.board)) continue;
    if (backend.name == "mcc" && has_large_bound(module.cover)) continue;  // It spells weights out, unit by unit.
    SCOPED_TRACE(backend.name);
    expect_right_answers(backend, module, expected);
    expect_limits_kept(backend, module, expected);
  }
  const Request cramped{.task = Task::count, .memory = std::size_t{1} << choices.between(0, 16)};
  EXPECT_EQ(find_backend("bitset").search(module, cramped).count.to_uint64(), expected.size());
  expect_diagram_of(module.cover, expected);

  // A search this short would never leave the first strategy.
  Engines engines{.instructions = choices.among(usable_instruction_sets())};
  for (bool* const engine : {&engines.bitset, &engines.links, &engines.fixed_order, &engines.propagating, &engines.cdcl,
                             &engines.local_search, &engines.elimination, &engines.symmetry, &engines.bidirectional})
    *engine = choices.one_in(2);
  engines.fixed_order |= !engines.bitset;  // Dancing links take no part in a search without its symmetry.
  engines.cdcl &= engines.links;           // In a cramped memory it gives up.
  expect_right_answers(backend_of(engines, choices.one_in(8) ? 2 : 1, cramped.memory), module, expected);
}

}  // namespace pips::testing
