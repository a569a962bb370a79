#include "pips/hints.h"

#include "tools/render/answers.h"
#include "tools/render/hints/marks.h"
#include "tools/render/hints/play_output.h"

namespace pips {
namespace {

JsonWriter advice_json(const Instance& instance, bool solvable) {
  return JsonWriter().begin_object().field("name", instance.name).field("status", solvable ? "solved" : "unsolvable");
}

Advice advice_from(const Instance& instance, const Hint& given, const AdviceSettings& asked, std::string_view title,
                   bool solvable) {
  const bool leads_to_move = given.verdict == Hint::Verdict::forced || given.verdict == Hint::Verdict::open;
  Advice advice{given.finishable(), given.has_more || (leads_to_move && asked.steps < kHintSteps), instance.placed, "",
                given.known};
  for (const Sentence& argument : given.arguments)
    if (!argument.in_case) advice.marks.insert(advice.marks.end(), argument.marks.begin(), argument.marks.end());
  for (const std::size_t domino : given.take_back) advice.after[domino].reset();
  if (given.move) advice.after[given.move->domino] = given.move->cells;
  if (asked.json) {
    JsonWriter json = advice_json(instance, solvable);
    write_hint(json, *instance.puzzle, given);
    if (asked.known) write_marks(json.key("known"), given.known);
    advice.text = json.end_object().line();
  } else {
    advice.text = format("{}{}\n{}", heading_of(instance), title,
                         hint_as_text(*instance.puzzle, instance.placed, given, asked.style));
  }
  return advice;
}

void check_finished(const Puzzle& puzzle, const Position& finished) {
  Solution solution;
  for (const std::optional<CellPair>& cells : finished)
    if (cells) solution.push_back(*cells);
  if (const std::optional<std::string> fault = find_fault(puzzle, solution))
    throw std::logic_error("the explanation ends in a wrong solution: " + *fault);
}

}  // namespace

Advice hint(const Instance& instance, const AdviceSettings& asked, const SearchSettings& settings) {
  if (asked.steps < 0 || asked.steps > kHintSteps)
    throw InputError(format("a hint has from 0 to {} steps", kHintSteps));
  const Hint given = give_hint(instance.need_puzzle(), instance.placed, asked.steps, CallBudget(settings),
                               asked.known.value_or(std::vector<Mark>()));
  return advice_from(instance, given, asked, "hint", given.verdict != Hint::Verdict::unsolvable);
}

Advice explain(const Instance& instance, const AdviceSettings& asked, const SearchSettings& settings) {
  const Puzzle& puzzle = instance.need_puzzle();
  const CallBudget budget(settings);
  const std::optional<Explanation> explanation = explain(puzzle, instance.placed, budget);
  if (!explanation)
    return advice_from(instance, give_hint(puzzle, instance.placed, kHintSteps, budget), asked, "nothing to explain",
                       false);
  check_finished(puzzle, explanation->finished);
  const Grading grading = grade_puzzle(puzzle, budget.stop).value();
  Advice advice{true, false, explanation->finished, ""};
  if (asked.json) {
    JsonWriter json = advice_json(instance, true);
    json.field("finishable", true).field("grade", name_of(grading.grade()));
    write_explanation(json.field("technique", info_of(grading.hardest).name), puzzle, *explanation);
    advice.text = json.end_object().line();
  } else {
    advice.text = format("{}{}\n{}", heading_of(instance), grading_in_words(grading),
                         explanation_as_text(puzzle, instance.placed, *explanation, asked.style));
  }
  return advice;
}

std::optional<Grading> grade(const Instance& instance, const SearchSettings& settings) {
  return grade_puzzle(instance.need_puzzle(), CallBudget(settings).stop);
}

}  // namespace pips
