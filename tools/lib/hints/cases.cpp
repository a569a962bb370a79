#include "tools/lib/hints/cases.h"

#include <tuple>

namespace pips {
namespace {

// A person tries few answers to a question, and few questions before giving up. These also bound the time.
constexpr std::size_t kMostWrongAnswers = 4;
constexpr int kMostQuestions = 4;
constexpr int kMostTrials = 40;

struct Question {
  std::vector<CellId> subject;  // One cell, or none for the place of a domino.
  std::vector<Fact> wrong;
  std::size_t right = 0;
  bool finds_domino = false;

  Opening topic() const {
    if (std::holds_alternative<Shows>(wrong.front())) return Opening::value;
    return std::holds_alternative<Paired>(wrong.front()) ? Opening::partner : Opening::placement;
  }
  auto rank() const { return std::tuple(right > 1, wrong.size(), !finds_domino); }
};

class QuestionList {
 public:
  QuestionList(Worksheet& sheet, const Completions& completions) : sheet_(sheet), completions_(completions) {
    const Board& board = sheet.board();
    std::vector<std::vector<Placement>> on_cell(board.cell_count());
    std::vector<std::vector<Placement>> of_kind(board.kinds().size());
    for (const Placement& placement : open_placements(sheet.layout(), sheet.options(), [](auto&) { return true; })) {
      of_kind[placement.kind].push_back(placement);
      for (const CellId cell : placement.cells) on_cell[cell].push_back(placement);
    }
    for (const CellId cell : board.cell_ids())
      if (sheet.layout().is_open(cell)) ask_about(cell, on_cell[cell]);
    for (const KindId kind : board.kind_ids())
      if (sheet.layout().copies_left(kind) == 1 && of_kind[kind].size() <= 2 * (kMostWrongAnswers + 1))
        add({}, spots_among(of_kind[kind]));
    std::ranges::stable_sort(questions, {}, &Question::rank);
  }

  std::vector<Question> questions;  // The most promising first.

 private:
  void ask_about(CellId cell, const std::vector<Placement>& placements) {
    std::vector<Fact> values;
    for (const int value : SetBits{sheet_.context().values_at(cell)}) values.emplace_back(Shows{cell, bit(value)});
    std::vector<Fact> partners;
    for (const Link& link : sheet_.board().links(cell))
      if (sheet_.context().is_live(link.edge)) partners.emplace_back(Paired{cell, link.other});
    if (completions_.force(cell)) add({cell}, spots_among(placements));
    add({cell}, values);
    add({cell}, partners);
  }

  std::vector<Fact> spots_among(const std::vector<Placement>& placements) const {
    std::vector<Fact> spots;
    std::optional<Spot> last;
    for (const Placement& placement : placements) {
      if (last && last->matches(placement)) continue;
      last = sheet_.layout().spot_of(placement);
      spots.emplace_back(sheet_.layout().lying_at(*last));
    }
    return spots;
  }

  void add(std::vector<CellId> subject, const std::vector<Fact>& answers) {
    Question question{.subject = std::move(subject), .wrong = {}};
    for (const Fact& answer : answers)
      if (completions_.refute(answer)) question.wrong.push_back(answer);
    if (question.wrong.empty()) return;
    question.right = answers.size() - question.wrong.size();
    question.finds_domino = question.right == 1 && std::holds_alternative<Lies>(answers.front());
    questions.push_back(std::move(question));
  }

  Worksheet& sheet_;
  const Completions& completions_;
};

// Turning a domino round within a region changes nothing, so one way stands for both.
Inference assuming(const Question& question, Fact answer) {
  if (auto* lies = std::get_if<Lies>(&answer)) lies->spot.either_way = false;
  return {Technique::cases, answer, question.subject, Inference::Role::assumed};
}

Fact opposite_of(const Fact& answer) {
  if (const auto* shows = std::get_if<Shows>(&answer)) return Shows{shows->cell, ~shows->values};
  if (const auto* lies = std::get_if<Lies>(&answer)) return Avoids{lies->spot};
  const auto [cell, partner] = std::get<Paired>(answer);
  return Apart{{std::min(cell, partner), std::max(cell, partner)}};
}

const Question* easiest_of(const std::vector<Question>& questions, Ladder& ladder, int patience, Opening opening) {
  const Question* easiest = nullptr;
  int least = std::numeric_limits<int>::max();
  int trials = 0;
  for (const Question& question : questions) {
    if (question.wrong.size() > kMostWrongAnswers || (opening != Opening::any && opening != question.topic())) continue;
    Ladder trial(ladder.sheet(), nullptr, ladder.budget());
    // A question that leaves the domino open has more work after it.
    const int handicap = question.finds_domino ? 0 : question.right == 1 ? 10 : 25;
    const bool settled = std::ranges::all_of(question.wrong, [&](const Fact& answer) {
      ++trials;
      return trial.refutes(assuming(question, answer), least - handicap);
    });
    if (settled && trial.effort() + handicap < least) {
      easiest = &question;
      least = trial.effort() + handicap;
    }
    if (trials >= kMostTrials || (easiest != nullptr && --patience <= 0)) break;
  }
  return easiest;
}

void settle(const Question& question, Ladder& ladder, bool refutable, CaseWork& work) {
  for (const Fact& answer : question.wrong) {
    const Inference assumption = assuming(question, answer);
    const bool shown = (refutable || Ladder(ladder.sheet(), nullptr, ladder.budget()).refutes(assumption)) &&
                       (!ladder.has_trail() || ladder.refutes(assumption));
    ladder.learn({shown ? Technique::cases : Technique::search, opposite_of(answer), question.subject,
                  Inference::Role::refuted});
    ++work.cases;
    work.searched = work.searched || !shown;
  }
}

}  // namespace

CaseWork try_cases(Ladder& ladder, const Completions& completions, int patience, Opening opening) {
  CaseWork work;
  for (int asked = 0; work.findings.empty(); ++asked) {
    const QuestionList list(ladder.sheet(), completions);
    const Question* easiest = asked < kMostQuestions
                                  ? easiest_of(list.questions, ladder, patience, asked == 0 ? opening : Opening::any)
                                  : nullptr;
    if (easiest == nullptr && opening != Opening::any) break;
    settle(easiest != nullptr ? *easiest : *std::ranges::find_if(list.questions, &Question::finds_domino), ladder,
           easiest != nullptr, work);
    work.findings = ladder.climb();
  }
  return work;
}

}  // namespace pips
