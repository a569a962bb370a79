#include "pips/instance.h"

#include "frontend/placement.h"
#include "ir/support/format.h"
#include "ir/validate.h"
#include "tools/lib/search/budget.h"
#include "tools/lib/search/instance.h"

namespace pips {

Instance make_instance(Puzzle puzzle, const Position& placed, std::string name) {
  validate(puzzle);
  if (placed.size() > puzzle.dominoes.size())
    throw InputError(format("the position has {} entries for {} dominoes", placed.size(), puzzle.dominoes.size()));
  Instance instance = instance_of(std::move(name), std::move(puzzle));
  for (std::size_t index = 0; index < placed.size(); ++index)
    if (placed[index]) place(*instance.puzzle, instance.placed, index, *placed[index]);
  return instance;
}

Contents parse_input(std::string_view text, const InputOptions& options, const std::string& name,
                     const SearchSettings& settings) {
  const CallBudget budget(settings);
  const Clock::time_point start = Clock::now();
  Contents contents = read_text(text, find_format(options.from), name, options.level);
  if (options.ignore_placed)
    for (Instance& instance : contents.instances) instance.clear_placed();
  if (contents.instances.size() == 1) contents.instances.front().read_seconds = microseconds_since(start) / 1e6;
  return contents;
}

}  // namespace pips
