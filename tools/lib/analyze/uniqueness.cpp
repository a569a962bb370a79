#include "tools/lib/analyze/uniqueness.h"

#include <algorithm>
#include <set>

#include "tools/lib/analyze/analysis.h"
#include "tools/lib/analyze/labels.h"
#include "tools/lib/hints/layout.h"

namespace pips {
namespace {

using ClassKey = std::vector<Labels::LabelId>;  // Sorted.

Grouping grouping_of(Uniqueness unique) { return unique == Uniqueness::grids ? Grouping::grids : Grouping::families; }

ClassKey class_of(const Labels& labels, std::span<const OptionId> solution) {
  ClassKey key;
  for (const OptionId option : solution) std::ranges::copy(labels.of(option), std::back_inserter(key));
  std::ranges::sort(key);
  return key;
}

// Every solution carries equally many labels, so one of another class carries some label less often.
std::optional<Options> search_other_class(const Labels& labels, const ClassKey& key, const Budget& budget) {
  for (auto label = key.begin(); label != key.end(); ++label) {
    const Labels::Demand fewer{*label, static_cast<int>(std::count(key.begin(), label, *label))};
    if (std::optional<Options> other = first_solution(labels.narrowed({&fewer, 1}), budget)) return other;
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Uniqueness unique) {
  return unique == Uniqueness::solutions ? "solutions" : unique == Uniqueness::grids ? "grids" : "families";
}

Uniqueness find_uniqueness(std::string_view name) {
  for (const Uniqueness unique : {Uniqueness::solutions, Uniqueness::grids, Uniqueness::families})
    if (name == name_of(unique)) return unique;
  throw InputError("a puzzle is unique by its solutions, grids or families");
}

// Most classes are small, so visiting solutions soon reaches the limit. Where it does not, the diagram takes over.
std::uint64_t count_distinct(const Module& module, Uniqueness unique, std::uint64_t limit, const Budget& budget) {
  const auto capped = [&](const Count& count) { return std::min(count.to_uint64().value_or(limit), limit); };
  if (unique == Uniqueness::solutions) return capped(count_solutions(module, budget, limit));

  constexpr std::uint64_t kMostVisits = 20'000;
  const std::uint64_t most_visits = std::min(kMostVisits, 256 + 16 * std::min(limit, kMostVisits));
  const Labels labels(module, grouping_of(unique));
  std::set<ClassKey> seen;
  const auto visit = [&](std::span<const OptionId> solution, const Solution&) {
    seen.insert(class_of(labels, solution));
    return seen.size() < limit;
  };
  const Answer visited = run_search(module, {Task::enumerate, most_visits, visit}, {budget.stop, budget.memory});
  if (seen.size() == limit || visited.status != Status::limit) return seen.size();
  if (limit == 2) return search_other_class(labels, *seen.begin(), budget) ? 2 : 1;
  return capped(count_classes(module, grouping_of(unique), budget).count);
}

std::optional<Options> find_different(const Module& module, const Options& solution, Uniqueness unique,
                                      const Budget& budget) {
  constexpr std::size_t kCompared = 256;
  std::vector<Options> others = list_solutions(module, budget, kCompared);
  const bool has_all = others.size() < kCompared;
  std::erase(others, solution);
  if (unique != Uniqueness::solutions && !others.empty()) {
    const Labels labels(module, grouping_of(unique));
    const ClassKey key = class_of(labels, solution);
    std::erase_if(others, [&](const Options& other) { return class_of(labels, other) == key; });
    if (others.empty() && !has_all) return search_other_class(labels, key, budget);
  }
  if (others.empty()) return std::nullopt;
  std::ranges::sort(others);
  return std::ranges::min(
      others, {}, [&](const Options& other) { return differences_between(*module.board, solution, other).size(); });
}

std::vector<Cell> differences_between(const Board& board, const Options& one, const Options& other) {
  std::vector<Cell> cells;
  for (const OptionId option : other)
    if (!std::ranges::binary_search(one, option))
      for (const CellId cell : board.placement(option).cells) cells.push_back(board.cell(cell));
  std::ranges::sort(cells);
  return cells;
}

// No rule minds the order of its cells, so each such flip gives a solution.
bool differs_only_by_flips(const Module& module, const Options& solution, const Budget& budget) {
  const Board& board = *module.board;
  const Layout layout(board);
  Count by_flips = 1;
  for (const OptionId option : solution) by_flips *= layout.spot_of(board.placement(option)).either_way ? 2 : 1;
  return count_solutions(module, budget, (by_flips + 1).to_uint64()) == by_flips;
}

}  // namespace pips
