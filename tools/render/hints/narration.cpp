#include "tools/render/hints/narration.h"

#include <set>
#include <utility>

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/lib/hints/ladder.h"
#include "tools/render/hints/grounds.h"
#include "tools/render/hints/phrases.h"
#include "tools/render/hints/situation.h"

namespace pips {
namespace {

class Narrator {
 public:
  Narrator(Notebook& notebook, std::optional<KindId> secret)
      : notebook_(notebook), layout_(notebook.glance().layout()), board_(layout_.board()), secret_(secret) {}

  std::vector<Remark> run(const Proof& proof) {
    for (const Argument& argument : proof.arguments) {
      inference_ = &argument.inference;
      if (inference_->role == Inference::Role::assumed) {
        open_case();
      } else if (inference_->technique == Technique::search) {
        tell_search();
      } else if (inference_->role == Inference::Role::refuted) {
        close_case();
      } else if (!at_dead_end_) {
        std::visit([&](const auto& fact) { tell(fact, argument); }, inference_->fact);
      }
    }
    return std::move(remarks_);
  }

 private:
  std::string name(CellId cell) const { return name_of(board_, cell); }
  std::string both(const Edge& cells) const { return pair_in_words(board_, cells); }

  Remark& say(std::string text, const std::vector<CellId>& cells, std::string veiled = {}) {
    run_.clear();
    remarks_.push_back({.sentence = {.text = as_sentence(std::move(text)), .in_case = outside_case_.has_value()},
                        .technique = inference_->technique,
                        .focus = cells.empty() ? std::nullopt : std::optional(cells.front()),
                        .veiled = veiled.empty() ? "" : as_sentence(std::move(veiled))});
    mark(cells);
    return remarks_.back();
  }

  void reword(std::string text, std::string veiled = {}) {
    remarks_.back().sentence.text = as_sentence(std::move(text));
    remarks_.back().veiled = veiled.empty() ? "" : as_sentence(std::move(veiled));
  }
  // Starts a sentence that later arguments with the same key join, or joins the one before.
  void join_run(const std::string& key, const std::vector<CellId>& cells) {
    if (run_ != key) {
      say("-", cells);
      run_ = key;
      run_cells_.clear();
      run_parts_.clear();
    }
    mark(cells);
  }

  void mark(const std::vector<CellId>& cells) {
    std::vector<Cell>& marked = remarks_.back().sentence.cells;
    for (const CellId cell : cells)
      if (std::ranges::count(marked, board_.cell(cell)) == 0) marked.push_back(board_.cell(cell));
  }

  void state(const Fact& fact) {
    notebook_.note(fact);
    Remark& remark = remarks_.back();
    if (!outside_case_) remark.sentence.claims.push_back(fact);
    if (const auto* shows = std::get_if<Shows>(&fact); shows && std::has_single_bit(notebook_.values_at(shows->cell)))
      remark.settles.push_back(shows->cell);
  }

  // States it as one of the conclusions of the present sentence.
  void narrow(CellId cell, ValueSet values) {
    state(Shows{cell, values});
    mark({cell});
    if (std::ranges::count(run_cells_, cell) == 0) run_cells_.push_back(cell);
  }

  void fail_at(std::string place) {
    at_dead_end_ = true;
    trouble_ = std::move(place);
  }

  void tell(const Shows& shows, const Argument& argument) {
    if ((notebook_.values_at(shows.cell) & ~shows.values) == 0) return;
    if (inference_->role == Inference::Role::noticed) return tell_noticed(shows.cell);
    const auto [inference, grounds] = restated(argument);
    ValueSet values = std::get<Shows>(inference.fact).values & shows.values;
    std::vector<CellId> cells{shows.cell};
    const Rule rule = board_.region(board_.region_of(shows.cell)).rule;
    // These hold for all of a region's cells alike.
    const bool is_plain_total = inference.technique == Technique::region_total && argument.premises.empty();
    if (inference.technique == Technique::halves_left || (is_plain_total && layout_.is_open(shows.cell)) ||
        (inference.technique == Technique::region_values && rule == Rule::equals)) {
      cells = layout_.open_among(inference.cells);
      if (inference.by_halves)
        std::erase_if(cells, [&](CellId cell) { return premise_about(argument.premises, cell) != nullptr; });
      std::erase_if(cells,
                    [&](CellId cell) { return cell != shows.cell && (notebook_.values_at(cell) & ~values) == 0; });
    }

    std::vector<CellId> about = cells;
    for (const Shows& premise : argument.premises) about.push_back(premise.cell);
    // Scarce halves are noticed at the cells that take them.
    if (inference.technique == Technique::halves_taken) std::ranges::reverse(about);
    join_run(grounds.full, about);
    if (inference.technique != Technique::halves_taken && inference.technique != Technique::pip_count)
      mark(layout_.open_among(inference.cells));
    for (const CellId cell : cells) {
      const bool is_blocked = (notebook_.values_at(cell) & values) == 0;
      if (is_blocked && cell != shows.cell) continue;
      if (is_blocked) return tell_no_value(cell, values, grounds.full);
      if (std::has_single_bit(notebook_.values_at(cell) & values) &&
          !std::has_single_bit(notebook_.glance().values_at(cell) & values))
        run_parts_.push_back(notebook_.recall(cell));
      narrow(cell, values);
    }
    const std::vector<CellId>& settled = remarks_.back().settles;
    // An earlier fact that helps to settle a cell is recalled.
    const std::string recalled = run_parts_.empty() ? "" : format(". As {}, ", listed(run_parts_));
    reword(format("{}{}{}", grounds.full, recalled.empty() ? ", so " : recalled + "that means ",
                  known_values_of(notebook_, run_cells_)),
           format("{}{} leaves one value for {}", grounds.veiled.empty() ? grounds.full : grounds.veiled,
                  recalled.empty() ? ". That" : recalled + "that", cells_in_words(layout_, settled)));
    remarks_.back().veils_only_its_end = grounds.veiled.empty();
  }

  // The argument from all that the reader knows of its premises' cells, which may be more than it needs.
  std::pair<Inference, Grounds> restated(const Argument& argument) const {
    Inference inference = argument.inference;
    if (!argument.restated) return {inference, Grounds{inference.reason}};
    std::vector<Shows> premises = argument.premises;
    if (inference.technique != Technique::halves_taken) {
      for (Shows& premise : premises) premise.values &= notebook_.values_at(premise.cell);
      // Of an equals region, the cell that is best known may say all.
      const auto best =
          std::ranges::min_element(premises, {}, [](const Shows& one) { return std::popcount(one.values); });
      const auto includes_best = [&](const Shows& one) { return (best->values & ~one.values) == 0; };
      if (inference.technique == Technique::region_values && !premises.empty() &&
          board_.region(board_.region_of(best->cell)).rule == Rule::equals &&
          std::ranges::all_of(premises, includes_best))
        premises = {Shows(*best)};
      inference.fact = restate(notebook_.glance(), inference, premises).value();
    }
    Grounds grounds = grounds_of(notebook_.glance(), inference, premises);
    return {std::move(inference), std::move(grounds)};
  }

  void tell_no_value(CellId cell, ValueSet values, const std::string& grounds) {
    const ValueSet possible = values & layout_.values_left();
    const bool was_narrowed = notebook_.values_at(cell) != notebook_.glance().values_at(cell);
    if (!layout_.is_open(cell) || possible == 0) {
      reword(grounds + ". That cannot be done");
    } else if (was_narrowed) {
      reword(format("{}, so {} is {}. But {}", grounds, name(cell), values_in_words(possible, layout_.values_left()),
                    notebook_.recall(cell)));
    } else {
      reword(format("{}, so no value is left for {}", grounds, name(cell)));
    }
    fail_at(place_in_words(board_, cell));
  }

  void tell_noticed(CellId cell) {
    ValueSet values = 0;
    std::set<KindId> kinds;
    for (const Placement& placement : notebook_.fitting(cell)) {
      values |= bit(value_on(placement, cell));
      kinds.insert(placement.kind);
    }
    if (values == 0) return tell_no_fit(cell);
    // The two cells of one domino share a sentence.
    const std::vector<CellId> partners = notebook_.partners_of(cell);
    const std::string situation = situation_at(notebook_, cell);
    const std::string footing = footing_of(notebook_, cell);
    join_run(format("noticed {}", partners.size() == 1 ? both(edge_between(cell, partners.front())) : name(cell)),
             with_partners(notebook_, cell));
    if (run_parts_.empty()) run_parts_ = {situation, footing};
    narrow(cell, values);
    const RegionId region = board_.region_of(cell);
    for (const CellId mate : layout_.open_among(board_.cells_of(region)))
      if (board_.region(region).rule == Rule::equals && (notebook_.values_at(mate) & values) != 0 &&
          (notebook_.values_at(mate) & ~values) != 0)
        narrow(mate, values);
    std::string conclusion = "whichever domino fits, " + known_values_of(notebook_, run_cells_);
    if (kinds.size() <= 3 && !(secret_ && kinds.contains(*secret_))) {
      std::vector<std::string> names;
      names.reserve(kinds.size());
      for (const KindId kind : kinds) names.push_back(name_of(board_, kind));
      conclusion = format("only {} fits {}, meaning that {}", listed(names, "or"), run_parts_[1],
                          known_values_of(notebook_, run_cells_));
    }
    reword(run_parts_[0] + conclusion, format("{}the dominoes that fit leave one value for {}", run_parts_[0],
                                              cells_in_words(layout_, remarks_.back().settles)));
    remarks_.back().veils_only_its_end = true;
  }

  void tell_no_fit(CellId cell) {
    if (const std::optional<Spot> spot = notebook_.spot_on(cell)) {
      say(format("but that rules out {}", spot_in_words(board_, *spot)), {cell});
    } else if (!layout_.is_open(cell)) {
      say(format("but that rules out the domino on {}", name(cell)), {cell});
    } else if (notebook_.partners_of(cell).empty()) {
      say(format("{} has no neighbor left to pair with", name(cell)), {cell});
    } else {
      say(format("{}no domino in the tray fits {}", situation_at(notebook_, cell), footing_of(notebook_, cell)),
          with_partners(notebook_, cell));
    }
    fail_at(name(cell));
  }

  void tell(const Totals& totals, const Argument& argument) {
    const auto [inference, grounds] = restated(argument);
    say(format("{}, so {}", grounds.full, notebook_.recall(std::get<Totals>(inference.fact))),
        {totals.cells[0], totals.cells[1]});
    for (const Shows& premise : argument.premises) mark({premise.cell});
    state(inference.fact);
  }

  void tell(const Paired& pair, const Argument& /*argument*/) {
    if (notebook_.knows(pair)) return;
    join_run("paired", {pair.cell, pair.partner});
    run_parts_.push_back(
        format("{} {}with {}", name(pair.cell), run_parts_.empty() ? "can only pair " : "", name(pair.partner)));
    reword(join(run_parts_, ", then "));
    state(pair);
  }

  void tell(const Apart& apart, const Argument& /*argument*/) {
    if (notebook_.are_apart(apart.cells)) return;
    const auto [one, other] = apart.cells;
    if (inference_->role == Inference::Role::noticed) {
      const std::string demands = join(notebook_.demands_at(one, {other}), ", and ");
      join_run("no fit: " + demands, {one, other});
      run_parts_.push_back(both(apart.cells));
      reword(format("{}no domino in the tray can join {}", demands.empty() ? "" : demands + ", so ",
                    join(run_parts_, ", or ")));
    } else if (inference_->technique == Technique::odd_part) {
      const std::vector<CellId>& part = inference_->cells;
      say(format("a domino on {}-{} would {}", name(one), name(other),
                 part.size() == 1
                     ? format("leave {} with no partner", name(part.front()))
                     : format("cut off {} cells, an odd number, around {}", part.size(), name(part.front()))),
          {one, other});
      mark(part);
    } else {
      join_run("apart", {one, other});
      run_parts_.push_back(format("{}-{}", name(one), name(other)));
      reword(format("with a domino on {}, the other cells could not all be paired up", listed(run_parts_, "or")));
    }
    state(apart);
  }

  void tell(const Covers& covers, const Argument& argument) {
    const std::string domino = name_of(board_, covers.kind);
    const std::string cell = name(covers.cell);
    if (argument.of_domino) {
      say(format("{}every place where {} fits covers {}", homes_of(notebook_, covers.kind), domino, cell),
          {covers.cell}, format("{} fits nowhere without covering {}", unnamed_domino(notebook_, covers.kind), cell));
    } else {
      const std::string situation = situation_at(notebook_, covers.cell);
      say(format("{}only {} can cover {}", situation, domino, cell), with_partners(notebook_, covers.cell),
          format("{}only one of the dominoes can cover {}", situation, cell));
    }
    remarks_.back().names = covers.kind;
    state(covers);
  }

  void tell(const Lies& lies, const Argument& argument) {
    const Placement& placement = lies.spot.placement;
    const std::string domino = name_of(board_, placement.kind);
    if (outside_case_) {
      // A chain of dominoes is easier to follow on the board than in words.
      join_run(argument.of_domino ? domino : "fitted", {placement.cells[0], placement.cells[1]});
      run_parts_.push_back(spot_in_words(board_, lies.spot));
      reword(argument.of_domino ? format("{} fits nowhere else, which forces {}", domino, run_parts_.front())
                                : "that forces " + join(run_parts_, ", then "));
    } else if (argument.of_domino) {
      say(format("{}the only place where {} fits is {}-{}", homes_of(notebook_, placement.kind), domino,
                 name(placement.cells[0]), name(placement.cells[1])),
          {placement.cells[0], placement.cells[1]},
          format("{} fits in only one place", unnamed_domino(notebook_, placement.kind)));
    } else {
      tell_only_fit(inference_->cells.front(), placement);
    }
    remarks_.back().names = placement.kind;
    state(lies);
  }

  void tell_only_fit(CellId cell, const Placement& placement) {
    const std::string domino = name_of(board_, placement.kind);
    const CellId partner = placement.cells[placement.cells[0] == cell ? 1 : 0];
    const bool has_choice = notebook_.partners_of(cell).size() > 1;
    const std::string situation = situation_at(notebook_, cell);
    std::string full =
        format("{}only {} fits {}", situation, domino,
               has_choice ? format("on {}, reaching to {}", name(cell), name(partner)) : footing_of(notebook_, cell));
    const std::string plain = format("{}only one of the dominoes fits {}", situation, footing_of(notebook_, cell));
    std::string veiled = plain;
    if (notebook_.knows(Covers{placement.kind, cell, true}))
      full = format("{}{} lies on {}", situation, domino, both(placement.cells));
    if (std::ranges::all_of(placement.cells, [&](CellId one) { return std::has_single_bit(notebook_.values_at(one)); }))
      veiled = has_choice ? format("work out what {} and the cells next to it must be: only one of the dominoes fits",
                                   name(cell))
                          : format("{} can only pair with {}. Work out the value of each: one of the dominoes has both",
                                   name(cell), name(partner));
    if (layout_.dominoes_left() == 1) {
      const std::string demands = join(notebook_.demands_at(cell, {partner}), ", and ");
      full = format("{} is the last domino{}{}", domino, demands.empty() ? "" : ", and ", demands);
      veiled = "one domino is left, and one place for it";
    }
    say(full, with_partners(notebook_, cell), veiled).veils_only_its_end = veiled == plain;
  }

  void tell(const Avoids& avoids, const Argument& /*argument*/) {
    const Placement& placement = avoids.spot.placement;
    say(format("{}, so {} is out", inference_->reason, spot_in_words(board_, avoids.spot)),
        {placement.cells[0], placement.cells[1]})
        .names = placement.kind;
    state(avoids);
  }

  void tell(const Impossible& impossible, const Argument& argument) {
    if (inference_->technique == Technique::only_fit) return tell_no_fit(inference_->cells.front());
    if (impossible.homeless) {
      say(format("{}{} fits nowhere", homes_of(notebook_, *impossible.homeless), name_of(board_, *impossible.homeless)),
          {});
    } else if (inference_->technique == Technique::pairing) {
      say("the open cells cannot all be paired up", {});
    } else {
      say(argument.restated ? restated(argument).second.full : "the tray's halves cannot give every cell a value", {});
      for (const Shows& premise : argument.premises) mark({premise.cell});
    }
    fail_at({});
  }

  void open_case() {
    assumption_ = inference_->fact;
    std::vector<CellId> cells = inference_->cells;
    if (const auto* lies = std::get_if<Lies>(&*assumption_))
      cells.insert(cells.end(), lies->spot.placement.cells.begin(), lies->spot.placement.cells.end());
    if (const auto* pair = std::get_if<Paired>(&*assumption_)) cells.push_back(pair->partner);
    say("suppose " + assumption_in_words(notebook_, *assumption_, std::nullopt), cells);
    case_cells_ = std::move(cells);
    outside_case_ = notebook_;
    notebook_.note(*assumption_);
  }

  void close_case() {
    notebook_ = *std::exchange(outside_case_, std::nullopt);
    at_dead_end_ = false;
    say("-", case_cells_);
    state(inference_->fact);
    std::string verdict = "so that is wrong";
    if (const auto* shows = std::get_if<Shows>(&inference_->fact)) verdict = "so " + notebook_.recall(shows->cell);
    if (const auto* apart = std::get_if<Apart>(&inference_->fact))
      verdict = format("so {} take different dominoes", both(apart->cells));
    reword(verdict, format("if {}, {}", assumption_in_words(notebook_, *assumption_, secret_),
                           trouble_.empty() ? "the rest soon cannot be placed" : "you soon get stuck at " + trouble_));
  }

  void tell_search() {
    const Spot& spot = std::get<Avoids>(inference_->fact).spot;
    const bool of_cell = !inference_->cells.empty();
    const std::string subject = of_cell ? "to cover " + name(inference_->cells.front()) : "to place one domino";
    join_run(subject, of_cell ? inference_->cells : std::vector{spot.placement.cells[0], spot.placement.cells[1]});
    run_parts_.push_back(spot_in_words(board_, spot));
    const char* end = "but only after more cases within that one";
    reword(run_parts_.size() > 4 ? format("{} other ways {} each fail, {}", run_parts_.size(), subject, end)
                                 : format("putting {} fails, {}", listed(run_parts_, "or"), end),
           format("the wrong ways {} fail only after cases within cases", subject));
    state(inference_->fact);
  }

  Notebook& notebook_;
  const Layout& layout_;
  const Board& board_;
  std::optional<KindId> secret_;
  const Inference* inference_ = nullptr;  // The one being told.
  std::vector<Remark> remarks_;

  // Arguments with the same key, one after another, share the last sentence.
  std::string run_;
  std::vector<CellId> run_cells_;
  std::vector<std::string> run_parts_;

  std::optional<Notebook> outside_case_;  // Set inside one.
  std::optional<Fact> assumption_;
  std::vector<CellId> case_cells_;
  bool at_dead_end_ = false;  // The words have reached a contradiction, perhaps before the proof does.
  std::string trouble_;       // Where.
};

}  // namespace

std::vector<Remark> narrate(const Proof& proof, Notebook& notebook, std::optional<KindId> secret) {
  return Narrator(notebook, secret).run(proof);
}

}  // namespace pips
