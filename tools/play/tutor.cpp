#include "tools/play/tutor.h"

#include "frontend/placement.h"
#include "tools/play/cases.h"

namespace pips {
namespace {

constexpr std::size_t kFindingsCompared = 6;
constexpr int kQuestionsCompared = 6;

// What holds of a cell although no domino is forced, and the reader does not know yet: first which domino covers it,
// then its value.
std::vector<Inference> partial_findings(Worksheet& sheet, const Notebook& notebook, Tutor::Partial wanted) {
  const Board& board = sheet.board();
  std::vector<Inference> covers;
  std::vector<Inference> values;
  for (const CellId cell : board.cell_ids()) {
    if (!sheet.layout().is_open(cell)) continue;
    const std::vector<Placement> live = placements_on(board, sheet.options(), cell);
    const KindId kind = live.front().kind;
    if (std::ranges::all_of(live, [&](const Placement& placement) { return placement.kind == kind; })) {
      const Covers fact{kind, cell, sheet.layout().copies_left(kind) == 1};
      if (!notebook.knows(fact)) covers.push_back({Technique::only_fit, fact, {cell}});
    } else if (const ValueSet left = sheet.context().values_at(cell);
               std::has_single_bit(left) && left != notebook.values_at(cell)) {
      values.push_back({Technique::only_fit, Shows{cell, left}, {cell}, Inference::Role::noticed});
    }
  }
  return covers.empty() && wanted == Tutor::Partial::covers_or_value ? values : covers;
}

}  // namespace

bool Tutor::place_all(const Position& position) {
  const Board& board = sheet_.board();
  for (std::size_t index = 0; index < position.size(); ++index) {
    if (!position[index]) continue;
    const std::optional<OptionId> option = board.find_option(board.puzzle().dominoes[index], *position[index]);
    if (!option || !sheet_.options().contains(*option)) return false;
    const Placement placement = board.placement(*option);
    if (!sheet_.layout().is_open(placement.cells[0])) return false;
    place(placement);
  }
  return true;
}

std::vector<Remark> Tutor::refute() {
  const Worksheet::State given = sheet_.save();
  const Glance glance(given.layout);
  Notebook notebook(glance, given.options);
  Trail trail;
  std::vector<Remark> remarks;
  if (const std::optional<Inference> finding = Ladder(sheet_, &trail, budget_).follow())
    remarks = narrate(prove(*finding, trail, given.options, glance, sheet_), notebook, std::nullopt);
  sheet_.restore(given);
  return remarks;
}

Lesson Tutor::next_lesson(Partial wanted) {
  const Worksheet::State given = sheet_.save();
  const Glance glance(given.layout);
  Notebook notebook(glance, given.options);
  Trail trail;
  Ladder ladder(sheet_, &trail, budget_);
  for (const Fact& fact : told_) {
    ladder.learn({Technique::only_fit, fact, {}, Inference::Role::known});
    notebook.note(fact);
  }

  Lesson lesson{Lesson::Type::forced};
  std::optional<Completions> completions;
  std::vector<Inference> findings = ladder.climb();
  if (findings.empty()) {
    completions.emplace(sheet_, budget_);
    if (completions->force_any()) {
      findings = try_cases(ladder, *completions, kQuestionsCompared).findings;
    } else {
      findings = partial_findings(sheet_, notebook, wanted);
      lesson = {.type = findings.empty() ? Lesson::Type::open : Lesson::Type::partial,
                .spot = given.layout.spot_of(completions->safest()),
                .ways = completions->count()};
    }
  }

  std::optional<Proof> easiest;
  for (const Inference& finding : std::span(findings).first(std::min(findings.size(), kFindingsCompared))) {
    Proof proof = prove(finding, trail, given.options, glance, sheet_);
    if (easiest && easiest->effort <= proof.effort) continue;
    easiest = std::move(proof);
    lesson.finding = finding.fact;
    if (const auto* lies = std::get_if<Lies>(&finding.fact)) lesson.spot = lies->spot;
    if (lesson.type == Lesson::Type::partial)
      lesson.spot = given.layout.spot_of(completions->safest(finding.cells.front()));
  }
  if (easiest) {
    lesson.hardest = easiest->hardest;
    lesson.remarks = narrate(*easiest, notebook, lesson.spot.placement.kind);
  }
  for (const Remark& remark : lesson.remarks)
    for (const Fact& claim : remark.sentence.claims)
      if (!std::holds_alternative<Lies>(claim)) told_.push_back(claim);
  sheet_.restore(given);
  return lesson;
}

Move make_move(const Board& board, const Spot& spot, Position& position) {
  const Placement& placement = spot.placement;
  const Position before = position;
  const Domino domino{placement.values[0], placement.values[1]};
  place(board.puzzle(), position, {domino, {board.cell(placement.cells[0]), board.cell(placement.cells[1])}});
  const std::size_t index = std::ranges::mismatch(before, position).in1 - before.begin();
  return {index, position[index].value(), spot.either_way};
}

}  // namespace pips
