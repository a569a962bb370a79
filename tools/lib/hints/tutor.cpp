#include "tools/lib/hints/tutor.h"

#include "frontend/placement.h"

namespace pips {
namespace {

constexpr std::size_t kFindingsCompared = 6;
constexpr int kQuestionsCompared = 6;
constexpr std::size_t kDetoursTried = 16;
constexpr int kWorthAPartialFinding = 16;  // More effort than this is not, since it places no domino.
constexpr int kEasyEnoughCases = 28;
constexpr int kEasyEnough = 7;  // The effort of about three plain sentences.

std::optional<Proof> easiest_proof(std::span<const Inference> findings, const Trail& trail, const OptionSet& given,
                                   const Glance& glance, Worksheet& sheet) {
  std::optional<Proof> easiest;
  for (const Inference& finding : findings.first(std::min(findings.size(), kFindingsCompared))) {
    Proof proof = prove(finding, trail, given, glance, sheet);
    if (!easiest || proof.effort < easiest->effort) easiest = std::move(proof);
  }
  return easiest;
}

// What holds of a cell although no domino is forced, and the reader does not know yet: first which domino covers it,
// then its value.
std::vector<Inference> partial_findings(Worksheet& sheet, const Notebook& notebook, Audience audience) {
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
  return covers.empty() && audience == Audience::player ? values : covers;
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

bool Tutor::can_finish() {
  std::optional<std::vector<OptionId>> completion = find_completion(sheet_, budget_);
  if (completion) known_.push_back(std::move(*completion));
  return completion.has_value();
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

Lesson Tutor::next_lesson(Audience audience) {
  const Worksheet::State given = sheet_.save();
  const Glance glance(given.layout);
  Notebook notebook(glance, given.options);
  for (const Fact& fact : told_) notebook.note(fact);
  Trail trail;
  Ladder ladder(sheet_, &trail, budget_);
  recall_told(ladder);

  Lesson lesson{Lesson::Type::forced};
  std::optional<Completions> completions;
  std::vector<Inference> findings = ladder.climb();
  std::optional<Proof> proof;
  if (findings.empty()) {
    completions.emplace(sheet_, known_, budget_);
    if (completions->force_any()) {
      proof = prove_by_cases(trail, *completions, given.options, glance);
    } else {
      findings = partial_findings(sheet_, notebook, audience);
      lesson = {.type = findings.empty() ? Lesson::Type::open : Lesson::Type::partial,
                .spot = given.layout.spot_of(completions->safest()),
                .ways = completions->count(),
                .is_guess = completions->safe_share() < 0.5};
    }
  }

  if (!proof) proof = easiest_proof(findings, trail, given.options, glance, sheet_);
  if (lesson.type == Lesson::Type::partial && proof->effort > kWorthAPartialFinding) {
    lesson.type = Lesson::Type::open;
  } else if (proof) {
    if (!completions) shorten(*proof, given, glance);
    const Fact& fact = lesson.finding.emplace(proof->finding);
    if (const auto* lies = std::get_if<Lies>(&fact)) {
      lesson.spot = lies->spot;
    } else {
      const auto* covers = std::get_if<Covers>(&fact);
      lesson.spot = given.layout.spot_of(completions->safest(covers ? covers->cell : std::get<Shows>(fact).cell));
    }
    lesson.hardest = proof->hardest;
    lesson.complete = proof->complete;
    lesson.remarks = narrate(*proof, notebook,
                             audience == Audience::player ? std::optional(lesson.spot.placement.kind) : std::nullopt);
  }
  for (const Remark& remark : lesson.remarks)
    for (const Fact& claim : remark.sentence.claims)
      if (!std::holds_alternative<Lies>(claim)) told_.push_back(claim);
  sheet_.restore(given);
  return lesson;
}

void Tutor::recall_told(Ladder& ladder) const {
  for (const Fact& fact : told_) ladder.learn({Technique::only_fit, fact, {}, Inference::Role::known});
}

// How long a case is to tell is known only once it is proved, so a long one is set against other first questions.
Proof Tutor::prove_by_cases(const Trail& so_far, const Completions& completions, const OptionSet& given,
                            const Glance& glance) {
  const Worksheet::State stuck = sheet_.save();
  std::optional<Proof> best;
  for (const Opening opening : {Opening::any, Opening::value, Opening::placement, Opening::partner}) {
    if (best && (best->effort <= kEasyEnoughCases || best->hardest == Technique::search)) break;
    sheet_.restore(stuck);
    Trail trail = so_far;
    Ladder ladder(sheet_, &trail, budget_);
    const CaseWork work = try_cases(ladder, completions, kQuestionsCompared, opening);
    std::optional<Proof> proof = easiest_proof(work.findings, trail, given, glance, sheet_);
    if (proof && (!best || proof->effort < best->effort)) best = std::move(proof);
  }
  return std::move(best).value();
}

// Taking the cheapest rung each time can make a long chain where one dearer argument would do. So it climbs again
// without one of the proof's arguments at a time, and keeps any proof that is easier.
void Tutor::shorten(Proof& proof, const Worksheet::State& given, const Glance& glance) {
  std::vector<Trail::Detour> kept;
  std::vector<Trail::Detour> tried;
  while (proof.effort > kEasyEnough && tried.size() < kDetoursTried) {
    std::optional<Trail::Detour> next;
    for (const Argument& argument : proof.arguments) {
      const Inference& inference = argument.inference;
      if (inference.technique <= Technique::only_partner) continue;
      const Trail::Detour detour{inference.technique, inference.cells};
      if (std::ranges::count(tried, detour) == 0) next = detour;
    }
    if (!next) return;
    tried.push_back(*next);
    kept.push_back(*next);
    sheet_.restore(given);
    Trail trail(kept);
    Ladder ladder(sheet_, &trail, budget_);
    recall_told(ladder);
    std::optional<Proof> other = easiest_proof(ladder.climb(), trail, given.options, glance, sheet_);
    if (other && other->complete && other->effort < proof.effort) {
      proof = std::move(*other);
    } else {
      kept.pop_back();
    }
  }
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
