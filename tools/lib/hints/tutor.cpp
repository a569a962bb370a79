#include "tools/lib/hints/tutor.h"

#include "frontend/placement.h"
#include "tools/lib/hints/ladder.h"
#include "tools/lib/hints/proof_search.h"

namespace pips {
namespace {

// Nobody reads more, so past these a hint says only what a search found.
constexpr int kLongestProof = 560;
constexpr int kLongestRefutation = 300;
constexpr int kLongestPartialProof = 48;  // It places no domino.

}  // namespace

Tutor::Tutor(const Puzzle& puzzle, const Budget& budget) : budget_(budget), scope_(budget.stop), candidates_(puzzle) {}

VisibleFaults find_visible_faults(const Board& board, const Position& position) {
  VisibleFaults faults{Layout(board)};
  for (std::size_t index = 0; index < position.size(); ++index) {
    if (!position[index]) continue;
    const std::optional<OptionId> option = board.find_option(board.puzzle().dominoes[index], *position[index]);
    if (!option) {
      faults.off_board.push_back(index);
    } else if (const Placement placement = board.placement(*option);
               faults.layout.is_open(placement.cells[0]) && faults.layout.is_open(placement.cells[1])) {
      faults.layout.lay(faults.laid.emplace_back(placement));
    } else {
      faults.overlapping.push_back(index);
    }
  }
  const ValueSet in_tray = faults.layout.values_left();
  for (const RegionId id : board.region_ids()) {
    const RegionNeeds needs(faults.layout, id, in_tray);
    if (needs.open_cells().size() < board.cells_of(id).size() && !needs.admits({})) faults.broken.push_back(id);
  }
  return faults;
}

bool Tutor::place_all(const Position& position) {
  const VisibleFaults faults = find_visible_faults(board(), position);
  if (!faults.any()) candidates_.place_all(faults.laid);
  return !faults.any();
}

bool Tutor::can_finish() { return Completions(candidates_, known_, budget_).exist(); }

void Tutor::recall(std::vector<Fact> facts) {
  std::erase_if(facts, [&](const Fact& fact) {
    const auto* confined = std::get_if<Confined>(&fact);
    const auto is_open = [&](CellId cell) { return layout().is_open(cell); };
    return confined != nullptr ? layout().copies_left(confined->kind) == 0
                               : !std::ranges::all_of(cells_of(fact), is_open);
  });
  told_ = Completions(candidates_, known_, budget_).confirmed_among(std::move(facts));
}

std::optional<Spot> Tutor::find_forced(Completions& completions) {
  if (completions.are_plainly_loose()) return std::nullopt;
  const Candidates::State given = candidates_.save();
  const std::optional<Finding> finding = Ladder(candidates_).climb();
  candidates_.restore(given);
  return finding ? finding->spot : completions.forced_spot();
}

Lesson Tutor::next_lesson(Audience audience) {
  throw_if_stopped(budget_);
  Completions completions(candidates_, known_, budget_);
  completions.exist();
  Lesson lesson{Lesson::Type::forced};
  if (const std::optional<Spot> forced = find_forced(completions); !forced) {
    lesson = {.type = Lesson::Type::open,
              .spot = layout().spot_of(completions.safest()),
              .ways = completions.count(),
              .is_guess = completions.safe_share() < 0.5};
    if (audience != Audience::nobody && lesson.ways) add_partial_finding(lesson, completions, audience);
  } else if (audience != Audience::nobody) {
    const Step searched{Step::Type::searched, Technique::search, {Lies{*forced}}};
    lesson.proof = find_proof(candidates_, {Aim::domino, kLongestProof, told_, &completions}).value_or(Proof{searched});
    lesson.spot = std::get<Lies>(lesson.proof.back().facts.front()).spot;
  }
  remember(lesson.proof);
  return lesson;
}

void Tutor::add_partial_finding(Lesson& lesson, Completions& completions, Audience audience) {
  const Aim aim = audience == Audience::player ? Aim::cover_or_value : Aim::cover;
  std::optional<Proof> proof = find_proof(candidates_, {aim, kLongestPartialProof, told_});
  if (!proof) return;
  lesson.type = Lesson::Type::partial;
  lesson.spot = layout().spot_of(completions.safest(cells_of(proof->back().facts.front()).front()));
  lesson.proof = std::move(*proof);
}

void Tutor::remember(const Proof& proof) {
  for (const Step& step : proof)
    for (const Fact& fact : step.facts)
      if (const auto* lies = std::get_if<Lies>(&fact);
          !step.in_case && (lies == nullptr || !layout().is_decided(lies->spot)))
        told_.push_back(fact);
}

Proof Tutor::refute(std::span<const OptionId> solution) {
  return find_proof(candidates_, {.aim = Aim::contradiction, .most_words = kLongestRefutation, .secret = solution})
      .value_or(Proof{});
}

Move make_move(const Board& board, const Spot& spot, Position& position) {
  const Placement& placement = spot.placement;
  const Position before = position;
  const Domino domino{placement.values[0], placement.values[1]};
  place(board.puzzle(), position, {domino, board.cell_pair(placement.cells)});
  const std::size_t index = std::ranges::mismatch(before, position).in1 - before.begin();
  return {index, position[index].value(), spot.either_way};
}

}  // namespace pips
