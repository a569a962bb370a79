// Checking, making and completing puzzles.
#include "pips/generate.h"
#include "pips/render.h"
#include "tools/python/binding/call.h"

namespace pips::python {
namespace {

std::string checkup_of(const Instance& instance, std::string_view unique, const Settings& settings) {
  return call_without_gil(settings, [&](const SearchSettings& search) {
    return checkup_json(instance, check_puzzle(instance, search, {}, find_uniqueness(unique)));
  });
}

nb::list changes_to(const Instance& instance, std::string_view unique, const Settings& settings) {
  const Suggestions found = call_without_gil(
      settings, [&](auto& search) { return suggest_changes(instance, find_uniqueness(unique), search); });
  if (found.stopped && found.ranked.empty()) throw Stopped();
  nb::list changes;
  for (const Change& change : found.ranked)
    changes.append(nb::make_tuple(describe(change, instance.need_puzzle()), int_of(change.count),
                                  make_instance(change.puzzle, {}, instance.name)));
  return changes;
}

void make_recipe(Recipe* recipe, std::uint64_t seed, const std::optional<std::string>& grade, std::optional<int> top,
                 bool extra_rules, std::string_view unique) {
  new (recipe) Recipe{.seed = seed,
                      .grade = grade ? std::optional(find_grade(*grade)) : std::nullopt,
                      .top = top,
                      .extra_rules = extra_rules,
                      .unique = find_uniqueness(unique)};
}

Instance generated(Recipe recipe, int dominoes, std::vector<Cell> shape, bool loose, const Settings& settings) {
  recipe.dominoes = dominoes;
  recipe.shape = std::move(shape);
  recipe.loose = loose;
  return make_instance(call_without_gil(settings, [&](auto& search) { return generate(recipe, search); }).puzzle);
}

auto completed(std::string_view text, bool json, const Recipe& recipe, const Settings& settings) {
  const Draft draft = parse_draft(text, json ? PuzzleFormat::json : PuzzleFormat::pips);
  Completion found = call_without_gil(settings, [&](auto& search) { return complete_draft(draft, recipe, search); });
  if (found.conflict) throw InputError(describe(*found.conflict, draft));
  return std::pair(make_instance(std::move(found.made.puzzle)), found.done);
}

}  // namespace

void bind_constructing(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Recipe>(module, "Recipe")
      .def("__init__", make_recipe, "seed"_a, "grade"_a.none(), "top"_a.none(), "extra_rules"_a, "unique"_a);
  module.def("check", checkup_of);
  module.def("suggest_changes", changes_to);
  module.def("generate", generated);
  module.def("complete", completed);
}

}  // namespace pips::python
