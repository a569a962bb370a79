#include "tools/lib/hints/cases.h"

#include <tuple>

namespace pips {
namespace {

// A person tries few answers to a question, and few questions before giving up. These also bound the time.
constexpr std::size_t kMostWrongAnswers = 4;
constexpr int kMostQuestions = 4;
constexpr int kMostTrials = 40;

}  // namespace

std::vector<Question> list_questions(Candidates& candidates, Completions* completions, std::size_t most_wrong) {
  const Board& board = candidates.board();
  const Layout& layout = candidates.layout();
  const std::size_t most_answers = most_wrong + 2;
  std::vector<Question> questions;
  const auto ask = [&](const std::vector<Fact>& answers) {
    if (answers.size() < 2 || answers.size() > most_answers) return;
    Question question;
    for (const Fact& answer : answers)
      if (completions == nullptr || !completions->admit(answer)) question.wrong.push_back(answer);
    question.right = answers.size() - question.wrong.size();
    if (!question.wrong.empty() && question.wrong.size() <= most_wrong) questions.push_back(std::move(question));
  };

  // The places on each cell, and of each domino, while they are few.
  std::vector<std::vector<Fact>> on_cell(board.cell_count());
  std::vector<std::vector<Fact>> of_kind(board.kinds().size());
  const auto add = [&](std::vector<Fact>& spots, const Placement& placement) {
    if (spots.size() <= most_answers && (spots.empty() || !std::get<Lies>(spots.back()).spot.matches(placement)))
      spots.emplace_back(Lies{layout.spot_of(placement)});
  };
  for (const EdgeId edge : board.edge_ids()) {
    if (!layout.is_open(board.edges()[edge][0])) continue;
    candidates.context().poll();
    candidates.for_each_on(edge, [&](const Placement& placement) {
      add(of_kind[placement.kind], placement);
      for (const CellId cell : placement.cells) add(on_cell[cell], placement);
    });
  }
  for (const CellId cell : board.cell_ids()) {
    if (!layout.is_open(cell)) continue;
    std::vector<Fact> values;
    for (const int value : SetBits{candidates.context().values_at(cell)}) values.emplace_back(Shows{cell, bit(value)});
    std::vector<Fact> partners;
    for (const Link& link : board.links(cell))
      if (candidates.context().is_live(link.edge))
        partners.emplace_back(Paired{std::min(cell, link.other), std::max(cell, link.other)});
    ask(on_cell[cell]);
    ask(values);
    ask(partners);
  }
  for (const KindId kind : board.kind_ids())
    if (layout.copies_left(kind) == 1) ask(of_kind[kind]);
  std::ranges::stable_sort(questions, {}, [](const Question& question) {
    return std::tuple(question.right > 1, question.wrong.size(), !question.finds_domino());
  });
  return questions;
}

Fact opposite_of(const Fact& answer) {
  if (const auto* shows = std::get_if<Shows>(&answer)) return Shows{shows->cell, ~shows->values};
  if (const auto* lies = std::get_if<Lies>(&answer)) return Avoids{lies->spot};
  const auto [cell, partner] = std::get<Paired>(answer);
  return Apart{edge_between(cell, partner)};
}

CaseWork try_cases(Ladder& ladder, Completions& completions) {
  CaseWork work;
  for (int asked = 0; asked < kMostQuestions && !work.finding; ++asked) {
    const std::vector<Question> questions = list_questions(ladder.candidates(), &completions, kMostWrongAnswers);
    int trials = 0;
    const auto is_refuted = [&](const Fact& answer) {
      ++trials;
      return ladder.effort_to_refute(answer).has_value();
    };
    const auto settled = std::ranges::find_if(questions, [&](const Question& question) {
      return trials < kMostTrials && std::ranges::all_of(question.wrong, is_refuted);
    });
    if (settled == questions.end()) break;
    for (const Fact& answer : settled->wrong) ladder.candidates().learn(opposite_of(answer));
    work.cases += static_cast<int>(settled->wrong.size());
    work.finding = ladder.climb();
  }
  return work;
}

}  // namespace pips
