#include <array>

#include "ir/support/error.h"
#include "ir/support/nearest_name.h"
#include "ir/support/text.h"
#include "passes/pipeline.h"

namespace pips {
namespace {

struct NamedList {
  std::string_view name;
  std::string_view for_one_solution;
  std::string_view for_all_solutions;
};

constexpr std::string_view kClassic = "zero,unequal,equal,sum-bounds,residual,odd-region";
constexpr std::string_view kForOneSolution =
    "zero,unequal,equal,matching,repeat:cell-bounds+cell-values+tray-bounds+scarcity+forced+matching,deficit,"
    "weight-bounds";
constexpr std::string_view kForAllSolutions =
    "zero,unequal,equal,matching,repeat:cell-bounds+cell-values+tray-bounds+scarcity+forced+matching,deficit,spares,"
    "weight-bounds";

constexpr std::array<NamedList, 3> kLists{{
    {"none", "", ""},
    {"classic", kClassic, kClassic},
    {"default", kForOneSolution, kForAllSolutions},
}};

Pipeline parse_name(std::string_view name, Goal goal, PassFinder find_other) {
  std::vector<std::string_view> known;
  for (const Pass& pass : all_passes()) {
    if (pass.name == name) return {{.passes = {&pass}}};
    known.push_back(pass.name);
  }
  for (const NamedList& list : kLists) {
    known.push_back(list.name);
    if (list.name != name) continue;
    Pipeline pipeline = parse_pipeline(goal == Goal::one_solution ? list.for_one_solution : list.for_all_solutions);
    for (Stage& stage : pipeline) stage.optional = name == "default";
    return pipeline;
  }
  if (const Pass* other = find_other != nullptr ? find_other(name) : nullptr) return {{.passes = {other}}};
  throw_unknown_name("pass", name, known);
}

Stage parse_repeat(std::string_view names, Goal goal, PassFinder find_other) {
  if (names.empty()) throw InputError("'repeat:' needs passes to repeat, as in repeat:sum-bounds+matching");
  Stage repeat{.passes = {}, .repeated = true, .optional = true};
  for (const std::string_view name : split(names, '+')) {
    if (trim(name).empty()) continue;
    for (const Stage& stage : parse_name(trim(name), goal, find_other)) {
      repeat.passes.insert(repeat.passes.end(), stage.passes.begin(), stage.passes.end());
      repeat.optional = repeat.optional && (stage.optional || !stage.passes.front()->needs_board);
    }
  }
  return repeat;
}

}  // namespace

Pipeline parse_pipeline(std::string_view list, Goal goal, PassFinder find_other) {
  constexpr std::string_view kRepeat = "repeat:";
  Pipeline pipeline;
  for (const std::string_view part : split(list, ',')) {
    const std::string_view word = trim(part);
    if (word.empty()) continue;
    if (word.starts_with(kRepeat)) {
      pipeline.push_back(parse_repeat(word.substr(kRepeat.size()), goal, find_other));
    } else {
      for (Stage& stage : parse_name(word, goal, find_other)) pipeline.push_back(std::move(stage));
    }
  }
  return pipeline;
}

}  // namespace pips
