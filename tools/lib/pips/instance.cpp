#include "pips/instance.h"

#include "frontend/placement.h"
#include "ir/validate.h"
#include "tools/lib/search/budget.h"
#include "tools/lib/search/instance.h"

namespace pips {

Instance make_instance(Puzzle puzzle, const Position& placed, std::string name) {
  validate(puzzle);
  Position checked = checked_position(puzzle, placed);
  return {std::move(name), std::make_shared<const Puzzle>(std::move(puzzle)), std::move(checked)};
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
