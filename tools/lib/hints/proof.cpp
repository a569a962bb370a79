#include "tools/lib/hints/proof.h"

#include "tools/lib/hints/ladder.h"

namespace pips {
namespace {

using Role = Inference::Role;

// Works back from the finding. Each inference that turns out to be needed asks in turn for the earlier ones that it
// needs, and by then it knows which of its values anybody wants ruled out.
class Prover {
 public:
  Prover(Inference finding, const Trail& trail, const OptionSet& given, const Glance& glance, Worksheet& sheet)
      : finding_(std::move(finding)),
        trail_(trail.inferences()),
        given_(given),
        glance_(glance),
        board_(glance.board()),
        context_(sheet.context()),
        needs_(trail_.size() + 1) {
    finding_.before = sheet.options();
  }

  Proof run() {
    needs_.back().used = true;
    for (now_ = needs_.size(); now_-- > 0;)
      if (needs_[now_].used && at(now_).role != Role::known) support(at(now_));
    context_.restore(finding_.before);
    proof_.finding = finding_.fact;
    std::ranges::reverse(proof_.arguments);
    for (const Argument& argument : proof_.arguments) {
      const Inference& inference = argument.inference;
      if (inference.role != Role::assumed) proof_.effort += info_of(inference.technique).effort;
      proof_.effort += static_cast<int>(argument.premises.size());
      proof_.hardest = std::max(proof_.hardest, inference.technique);
    }
    return std::move(proof_);
  }

 private:
  struct Need {
    bool used = false;
    std::vector<int> amounts;  // The values, or totals, that must stay ruled out.
  };

  const Inference& at(std::size_t index) const { return index < trail_.size() ? trail_[index] : finding_; }
  bool is_visible(std::size_t index) const { return trail_[index].scope == 0 || trail_[index].scope == at(now_).scope; }
  bool is_free(std::size_t index) const { return needs_[index].used || trail_[index].role == Role::known; }

  // Calls `visit(index, fact)` for each inference that the present one can build on.
  template <class Visit>
  void for_each_earlier(const Visit& visit) const {
    for (std::size_t index = 0; index < now_; ++index)
      if (is_visible(index)) visit(index, trail_[index].fact);
  }

  Argument& add(const Inference& inference) {
    Inference brief{inference.technique, inference.fact,   inference.cells, inference.role,
                    inference.by_halves, inference.reason, at(now_).scope};
    return proof_.arguments.emplace_back(Argument{std::move(brief)});
  }

  void support(const Inference& inference) {
    const std::size_t slot = proof_.arguments.size();
    if (inference.role == Role::noticed) return need_values(std::get<Shows>(inference.fact));
    add(inference);
    context_.restore(inference.before);
    if (inference.role == Role::assumed || inference.technique == Technique::search) return;
    if (inference.role == Role::refuted) return need_case();
    switch (inference.technique) {
      case Technique::only_fit:
      case Technique::only_place:
      case Technique::reserved: return support_elimination(inference, proof_.arguments[slot]);
      case Technique::only_partner: return need_cut_off({std::get<Paired>(inference.fact).cell}, std::nullopt);
      case Technique::odd_part: return need_cut_off(inference.cells, std::get<Apart>(inference.fact).cells);
      case Technique::pairing: return support_pairing(inference);
      default: break;
    }
    support_values(inference, proof_.arguments[slot]);
    for (const Shows& premise : std::vector(proof_.arguments[slot].premises)) need_values(premise);
  }

  // The case ends, just before its refutation, with what is impossible.
  void need_case() {
    std::size_t first = now_ - 1;
    needs_[first].used = true;
    while (trail_[first].role != Role::assumed) --first;
    needs_[first].used = true;
  }

  // Nothing else is left for a cell, or for a domino.
  void support_elimination(const Inference& inference, Argument& argument) {
    std::optional<KindId> kind;
    if (const auto* lies = std::get_if<Lies>(&inference.fact)) kind = lies->spot.placement.kind;
    if (const auto* impossible = std::get_if<Impossible>(&inference.fact)) kind = impossible->homeless;
    argument.of_domino = inference.cells.empty();
    if (const auto* covers = std::get_if<Covers>(&inference.fact)) {
      kind = covers->kind;
      argument.of_domino = std::ranges::any_of(placements_on(board_, inference.before, covers->cell),
                                               [&](const Placement& rival) { return rival.kind != kind; });
    }
    std::vector<Placement> gone =
        argument.of_domino
            ? open_placements(glance_.layout(), given_, [&](const Placement& place) { return place.kind == kind; })
            : placements_on(board_, given_, inference.cells.front());
    std::erase_if(gone, [&](const Placement& placement) { return !rules_out(inference.fact, placement); });
    // Which copy of a domino is the last depends on those that the case has laid.
    for_each_earlier([&](std::size_t index, const Fact& fact) {
      if (const auto* lies = std::get_if<Lies>(&fact); lies != nullptr && lies->spot.placement.kind == kind)
        needs_[index].used = true;
    });
    need_ruled_out(gone);
  }

  // No domino joins the cells to any others, but for those that are `taken`.
  void need_cut_off(const std::vector<CellId>& cells, std::optional<Edge> taken) {
    for (const CellId cell : cells)
      for (const Link& link : board_.links(cell))
        if (std::ranges::count(cells, link.other) == 0 && !context_.is_live(link.edge) &&
            !(taken && has_cell(*taken, link.other)))
          need_apart(link.edge);
  }

  // Puts back each pair of cells that had been ruled out, and keeps out those without which the pass fails.
  void support_pairing(const Inference& inference) {
    std::optional<EdgeId> doomed;
    std::vector<EdgeId> dead;
    for (const EdgeId edge : board_.edge_ids()) {
      const Edge cells = board_.edges()[edge];
      if (const auto* apart = std::get_if<Apart>(&inference.fact); apart != nullptr && apart->cells == cells)
        doomed = edge;
      if (!context_.is_live(edge) && is_open(cells)) dead.push_back(edge);
    }
    std::stable_partition(dead.begin(), dead.end(), [&](EdgeId edge) { return !find_separation(edge); });
    OptionSet options = inference.before;
    for (const EdgeId edge : dead) {
      const OptionId any = board_.option_of(edge, TileId(0));
      options.insert(any);
      if (cannot_be_paired(context_, options, doomed)) continue;
      options.erase(any);
      need_apart(edge);
    }
  }

  // Starts from all that was known of the other cells, and gives up whatever the wanted conclusion can do without.
  void support_values(const Inference& inference, Argument& argument) {
    const auto suffices = [&] {
      const std::optional<Fact> fact = restate(glance_, inference, argument.premises);
      return fact && (is_impossible(inference) ? std::holds_alternative<Impossible>(*fact) : meets_needs(*fact));
    };
    std::vector<Shows>& premises = argument.premises;
    premises = candidate_premises(inference);
    argument.restated = suffices();
    if (!argument.restated) {
      // A pass's own words serve for the rules that look at one value at a time, and for a run's reach.
      proof_.complete = proof_.complete && inference.technique == Technique::region_values;
      if (!proof_.complete || board_.region(board_.region_of(inference.cells.front())).rule != Rule::sequential)
        premises.clear();
      return;
    }
    for (std::size_t index = premises.size(); index-- > 0;) {
      const Shows premise = premises[index];
      premises.erase(premises.begin() + index);
      if (suffices()) continue;
      premises.insert(premises.begin() + index, premise);
      for (const int value : SetBits{glance_.values_at(premise.cell) & ~premise.values}) {
        premises[index].values |= bit(value);
        if (!suffices()) premises[index].values &= ~bit(value);
      }
    }
    std::ranges::sort(premises, {}, &Shows::cell);
    argument.inference.fact = restate(glance_, inference, premises).value();
  }

  // Those that are cheapest to show come first.
  std::vector<Shows> candidate_premises(const Inference& inference) {
    const ValueSet short_values = is_impossible(inference) ? find_shortage() : 0;
    std::vector<std::pair<std::size_t, Shows>> ranked;
    for (const CellId cell : board_.cell_ids()) {
      const ValueSet values = context_.values_at(cell);
      const bool is_named = std::ranges::count(inference.cells, cell) > 0;
      bool bears = is_named && !is_about(inference.fact, cell);
      if (is_impossible(inference)) bears = (values & ~short_values) == 0;
      if (inference.technique == Technique::combinations) bears = is_named || std::has_single_bit(values);
      if (inference.by_halves)
        bears = std::has_single_bit(values) && !is_about(inference.fact, cell) &&
                !(is_named && asks_for_equal_halves(board_, inference));
      if (!bears || !glance_.layout().is_open(cell)) continue;
      ValueSet known = glance_.values_at(cell);
      std::size_t rank = 0;
      for_each_earlier([&](std::size_t index, const Fact& fact) {
        if ((known & ~values_left_by(fact, cell)) != 0 && !is_free(index)) rank = index + 1;
        known &= values_left_by(fact, cell);
      });
      ranked.emplace_back(known == values ? rank : needs_.size() + std::popcount(values), Shows{cell, values});
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<Shows> premises;
    premises.reserve(ranked.size());
    for (const auto& entry : ranked) premises.push_back(entry.second);
    return premises;
  }

  // The values with the fewest halves that more cells than that are confined to, unless there are too many to try.
  ValueSet find_shortage() {
    const ValueSet left = glance_.layout().values_left();
    const HalfCounts counts = glance_.unclaimed({});
    ValueSet best = 0;
    int fewest = std::numeric_limits<int>::max();
    for (ValueSet values = std::popcount(left) <= 10 ? left : 0; values != 0; values = (values - 1) & left) {
      int halves = 0;
      for (const int value : SetBits{values}) halves += counts[value];
      int confined = 0;
      for (const CellId cell : board_.cell_ids())
        confined += glance_.layout().is_open(cell) && (context_.values_at(cell) & ~values) == 0 ? 1 : 0;
      if (confined <= halves || halves >= fewest) continue;
      best = values;
      fewest = halves;
    }
    return best;
  }

  bool meets_needs(const Fact& fact) const {
    return std::ranges::all_of(needs_[now_].amounts, [&](int amount) {
      if (const auto* shows = std::get_if<Shows>(&fact)) return (shows->values & bit(amount)) == 0;
      const TotalBounds bounds = std::get<Totals>(fact).bounds;
      return amount < bounds.low || amount > bounds.high;
    });
  }

  void need_values(const Shows& premise) {
    ValueSet wanted = glance_.values_at(premise.cell) & ~premise.values;
    ValueSet unsaid = wanted;
    for_each_earlier([&](std::size_t, const Fact& fact) { unsaid &= values_left_by(fact, premise.cell); });
    if (unsaid != 0) {
      add({Technique::only_fit, premise, {premise.cell}, Role::noticed});
      std::vector<Placement> gone = placements_on(board_, given_, premise.cell);
      std::erase_if(gone, [&](const Placement& placement) { return !premise.rules_out(placement); });
      return need_ruled_out(gone);
    }
    while (wanted != 0) {
      std::size_t best = 0;
      int best_score = 0;
      for_each_earlier([&](std::size_t index, const Fact& fact) {
        const int count = std::popcount(wanted & ~values_left_by(fact, premise.cell));
        const int score = count > 0 && is_free(index) ? count + 64 : count;
        if (score <= best_score) return;
        best = index;
        best_score = score;
      });
      const ValueSet left = values_left_by(trail_[best].fact, premise.cell);
      needs_[best].used = true;
      for (const int value : SetBits{wanted & ~left}) needs_[best].amounts.push_back(value);
      wanted &= left;
    }
  }

  bool is_open(const Edge& cells) const {
    return glance_.layout().is_open(cells[0]) && glance_.layout().is_open(cells[1]);
  }

  std::optional<std::size_t> find_separation(EdgeId edge) const {
    std::optional<std::size_t> found;
    for_each_earlier([&](std::size_t index, const Fact& fact) {
      if ((!found || (is_free(index) && !is_free(*found))) && separates(fact, board_.edges()[edge])) found = index;
    });
    return found;
  }

  void need_apart(EdgeId edge) {
    const Edge cells = board_.edges()[edge];
    if (!is_open(cells)) return;
    std::vector<Placement> gone = placements_on(board_, given_, cells[0]);
    std::erase_if(gone, [&](const Placement& placement) { return placement.cells != cells; });
    const std::optional<std::size_t> separation = find_separation(edge);
    if (separation && (is_free(*separation) || !gone.empty())) {
      needs_[*separation].used = true;
      return;
    }
    add({Technique::only_fit, Apart{cells}, {cells[0], cells[1]}, Role::noticed});
    need_ruled_out(gone);
  }

  // Takes the first inference to rule out each placement, and those that are needed anyway; then drops each one,
  // the dearest first, that the others make up for.
  void need_ruled_out(const std::vector<Placement>& placements) {
    struct Candidate {
      std::size_t index;
      std::vector<std::size_t> ruled_out;
    };
    std::vector<Candidate> candidates;
    std::vector<int> reasons(placements.size());
    for_each_earlier([&](std::size_t index, const Fact& fact) {
      Candidate candidate{index, {}};
      bool is_first = false;
      std::visit(
          [&](const auto& known) {
            for (std::size_t place = 0; place < placements.size(); ++place) {
              if (!known.rules_out(placements[place])) continue;
              candidate.ruled_out.push_back(place);
              is_first = is_first || reasons[place] == 0;
            }
          },
          fact);
      if (!is_first && (!is_free(index) || candidate.ruled_out.empty())) return;
      for (const std::size_t place : candidate.ruled_out) ++reasons[place];
      candidates.push_back(std::move(candidate));
    });
    proof_.complete = proof_.complete && std::ranges::count(reasons, 0) == 0;
    std::ranges::stable_sort(candidates, std::greater{}, [&](const Candidate& candidate) {
      return is_free(candidate.index) ? 0 : info_of(trail_[candidate.index].technique).effort;
    });
    for (const Candidate& candidate : candidates) {
      const Fact& fact = trail_[candidate.index].fact;
      Need& need = needs_[candidate.index];
      const auto amount_at = [&](std::size_t place) {
        const auto* shows = std::get_if<Shows>(&fact);
        const Placement& placement = placements[place];
        return shows != nullptr ? value_on(placement, shows->cell) : placement.values[0] + placement.values[1];
      };
      const auto is_only_reason = [&](std::size_t place) { return reasons[place] == 1; };
      const bool kept = std::ranges::any_of(candidate.ruled_out, is_only_reason);
      need.used = need.used || kept;
      // One that is kept takes on all that it can, so that the cheaper ones may go.
      for (const std::size_t place : candidate.ruled_out) {
        if (kept && reasons[place] > 0) need.amounts.push_back(amount_at(place));
        reasons[place] = kept ? 0 : reasons[place] - 1;
      }
    }
  }

  Inference finding_;
  const std::vector<Inference>& trail_;
  const OptionSet& given_;
  const Glance& glance_;
  const Board& board_;
  PassContext& context_;
  std::vector<Need> needs_;
  std::size_t now_ = 0;
  Proof proof_;
};

}  // namespace

Proof prove(const Inference& finding, const Trail& trail, const OptionSet& given, const Glance& glance,
            Worksheet& sheet) {
  return Prover(finding, trail, given, glance, sheet).run();
}

}  // namespace pips
