#include <array>

#include "ir/support/error.h"
#include "ir/support/nearest_name.h"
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
    "zero,unequal,equal,matching,repeat:cell-bounds+cell-values+tray-bounds+scarcity+forced+matching,deficit";
constexpr std::string_view kForAllSolutions =
    "zero,unequal,equal,matching,repeat:cell-bounds+cell-values+tray-bounds+scarcity+forced+matching,deficit,spares";

constexpr std::array<NamedList, 3> kLists{{
    {"none", "", ""},
    {"classic", kClassic, kClassic},
    {"default", kForOneSolution, kForAllSolutions},
}};

// Takes the text up to the next separator off the front, without the spaces around it.
std::string_view take_word(std::string_view& text, char separator) {
  std::string_view word = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  word.remove_prefix(std::min(word.find_first_not_of(' '), word.size()));
  return word.substr(0, word.find_last_not_of(' ') + 1);
}

Pipeline parse_name(std::string_view name, Goal goal) {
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
  throw_unknown_name("pass", name, known);
}

Stage parse_repeat(std::string_view names, Goal goal) {
  if (names.empty()) throw InputError("'repeat:' needs passes to repeat, as in repeat:sum-bounds+matching");
  Stage repeat{.passes = {}, .repeated = true, .optional = true};
  while (!names.empty()) {
    for (const Stage& stage : parse_name(take_word(names, '+'), goal)) {
      repeat.passes.insert(repeat.passes.end(), stage.passes.begin(), stage.passes.end());
      repeat.optional = repeat.optional && (stage.optional || !stage.passes.front()->needs_board);
    }
  }
  return repeat;
}

}  // namespace

Pipeline parse_pipeline(std::string_view list, Goal goal) {
  constexpr std::string_view kRepeat = "repeat:";
  Pipeline pipeline;
  while (!list.empty()) {
    const std::string_view word = take_word(list, ',');
    if (word.starts_with(kRepeat)) {
      pipeline.push_back(parse_repeat(word.substr(kRepeat.size()), goal));
    } else {
      for (Stage& stage : parse_name(word, goal)) pipeline.push_back(std::move(stage));
    }
  }
  return pipeline;
}

}  // namespace pips
