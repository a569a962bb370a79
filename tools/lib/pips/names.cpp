#include "pips/names.h"

#include <unordered_set>

#include "frontend/sudoku.h"
#include "ir/item_names.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/lib/search/instance.h"

namespace pips {
namespace {

const Module& bare_cover_of(const Instance& instance) {
  if (!instance.dump || instance.puzzle) throw InputError("this needs a bare cover");
  return *instance.dump;
}

void need_distinct_names(const std::vector<std::string>& names, std::string_view what) {
  std::unordered_set<std::string_view> seen(names.size());
  for (const std::string& name : names) {
    if (name.empty()) throw InputError(format("one of the {} has an empty name", what));
    if (!seen.insert(name).second) throw InputError(format("two {} are named {}", what, in_quotes(name)));
  }
}

}  // namespace

std::vector<std::string> item_names(const Instance& instance) {
  return instance.dump ? item_names(*instance.dump) : item_names(module_of(instance));
}

std::vector<std::string> option_labels(const Instance& instance) {
  const Module& module = bare_cover_of(instance);
  std::vector<std::string> labels = module.names.labels;
  labels.resize(module.cover.option_id_count());
  return labels;
}

Instance with_names(Instance instance, std::vector<std::string> items, std::vector<std::string> colors) {
  Module module = bare_cover_of(instance);
  if (items.size() != module.cover.item_count())
    throw InputError(format("there are {} names for {} items", items.size(), module.cover.item_count()));
  for (const OptionId option : module.cover.options())
    for (const Entry entry : module.cover.entries(option))
      if (!colors.empty() && std::cmp_greater(entry.color(), colors.size()))
        throw InputError(format("color {} has no name", entry.color()));
  need_distinct_names(items, "items");
  need_distinct_names(colors, "colors");
  module.names.items = std::move(items);
  module.names.colors = std::move(colors);
  instance.dump = std::make_shared<const Module>(std::move(module));
  return instance;
}

std::string sudoku_digits(std::span<const OptionId> solution) {
  if (solution.size() != 81 || std::ranges::any_of(solution, [](OptionId option) { return option >= 9 * 81; }))
    throw InputError("that is no solution of a Sudoku");
  return sudoku_grid(solution);
}

}  // namespace pips
