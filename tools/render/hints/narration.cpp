#include "tools/render/hints/narration.h"

#include "tools/render/hints/marks.h"
#include "tools/render/hints/phrases.h"
#include "tools/render/hints/step_words.h"

namespace pips {
namespace {

// In words.
constexpr std::size_t kLongestSentence = 32;
// In sentences.
constexpr std::size_t kInMind = 2;      // A fact that was said no longer ago is not said again.
constexpr std::size_t kLongestRun = 6;  // Of like steps in one sentence.

class Narrator {
 public:
  Narrator(const Module& module, const Layout& layout, std::span<const Fact> known, const Proof& proof)
      : module_(module), board_(layout.board()), proof_(proof), marks_(layout, known) {}

  std::vector<Remark> narrate() {
    const Step* assumed = nullptr;
    for (std::span<const Step> rest(proof_); !rest.empty();) {
      if (is_plain(rest[0])) {
        rest = rest.subspan(1);
        continue;
      }
      const std::span<const Step> run = rest.first(run_length(rest));
      rest = rest.subspan(run.size());
      if (run[0].type == Step::Type::assumed) {
        outside_ = marks_;
        assumed = run.data();
        case_begin_ = remarks_.size();
      }
      if (run[0].type == Step::Type::refuted) marks_ = outside_.value();
      if (run[0].type == Step::Type::no_value && has_emptied_) continue;
      if (run.size() > 1 || is_ghost(run[0])) {
        tell_run(run);
      } else {
        tell(run[0]);
      }
      if (run[0].type == Step::Type::refuted) merge_like_cases(*assumed);
      last_facts_.clear();
      for (const Step& step : run) last_facts_.insert(last_facts_.end(), step.facts.begin(), step.facts.end());
    }
    return std::move(remarks_);
  }

 private:
  struct Said {
    Fact fact;
    std::size_t remark;
  };

  bool is_ghost(const Step& step) const {
    const auto* lies = std::get_if<Lies>(&step.facts.front());
    return step.type == Step::Type::fit && lies != nullptr && !lies->spot.either_way && &step != &proof_.back();
  }

  // Whether the board shows it already, as it may once a case has laid dominoes that the step does not rest on.
  bool is_plain(const Step& step) const {
    const auto is_covered = [&](CellId cell) { return !marks_.layout().is_open(cell); };
    return step.type != Step::Type::assumed && step.type != Step::Type::refuted && !marks_.ghosts().empty() &&
           std::ranges::all_of(step.facts, [&](const Fact& fact) {
             const Few<CellId> cells = cells_of(fact);
             if (const auto* shows = std::get_if<Shows>(&fact))
               return (marks_.visible_at(shows->cell) & ~shows->values) == 0;
             if (const auto* pair = std::get_if<Paired>(&fact)) return marks_.are_paired(pair->cell, pair->partner);
             return std::holds_alternative<Apart>(fact) && std::ranges::any_of(cells, is_covered) &&
                    !marks_.are_paired(cells[0], cells[1]);
           });
  }

  // Like things are said once.
  std::size_t run_length(std::span<const Step> steps) const {
    const auto joins = [&](const Step& step) {
      if (step.type != steps[0].type || step.in_case != steps[0].in_case || is_plain(step)) return false;
      return step.type == Step::Type::no_fit || is_ghost(step) ||
             (step.type == Step::Type::lone_cell && std::holds_alternative<Paired>(step.facts.front()));
    };
    return std::clamp<std::size_t>(std::ranges::find_if_not(steps, joins) - steps.begin(), 1, kLongestRun);
  }

  bool follows_last(const Step& step) const {
    return std::ranges::find_first_of(step.premises, last_facts_) != step.premises.end();
  }

  bool is_in_mind(const Fact& fact) const {
    const auto* shows = std::get_if<Shows>(&fact);
    const auto said = std::find_if(said_.rbegin(), said_.rend(), [&](const Said& one) {
      const auto* other = std::get_if<Shows>(&one.fact);
      if (shows == nullptr || other == nullptr) return one.fact == fact;
      return other->values == shows->values && share_a_value(board_, shows->cell, other->cell);
    });
    return said != said_.rend() && (remarks_.size() - said->remark <= kInMind || std::holds_alternative<Avoids>(fact));
  }

  // What goes before a sentence of this many words: "as r2c3 is 2, ", for what is visible and for the premises that are
  // neither in mind nor on the board. If those are many, they get a sentence of their own.
  std::string lead_in(std::span<const Step> steps, const StepWords& words, std::size_t length) {
    std::vector<Fact> old;
    for (const Step& step : words.recalls ? steps : steps.first(0)) {
      for (const Fact& premise : step.premises) {
        const auto is_own = [&](const Step& other) { return std::ranges::count(other.facts, premise) > 0; };
        if (!is_in_mind(premise) && marks_.layout().is_open(cells_of(premise)[0]) &&
            std::ranges::none_of(steps, is_own))
          old.push_back(premise);
      }
    }
    std::vector<std::string> clauses = marks_.clauses_about(old, true);
    const std::size_t recalled = clauses.size();
    clauses.insert(clauses.end(), words.visible.begin(), words.visible.end());
    if (clauses.size() > 2 || (!clauses.empty() && length + words_in(listed(clauses)) + 2 > kLongestSentence)) {
      std::vector<CellId> cells = words.cells;
      for (const Fact& fact : old) cells.push_back(cells_of(fact)[0]);
      tell_in_parts(steps[0], recalled > 0 ? "recall that " : "note that ", clauses, cells);
      clauses.clear();
      for (const Fact& fact : old) said_.push_back({fact, remarks_.size() - 1});
      return words.concludes && !words.grounds.empty() ? "then " : "so ";
    }
    for (const Fact& fact : old) said_.push_back({fact, remarks_.size()});
    const bool follows = follows_last(steps[0]);
    if (!clauses.empty()) return format("{}as {}, ", follows && recalled == 0 ? "then, " : "", listed(clauses));
    if (words.grounds.starts_with("besides")) return "";
    return words.concludes && words.grounds.empty()          ? "so "
           : follows && steps[0].type != Step::Type::refuted ? "then "
                                                             : "";
  }

  // As few sentences as hold the clauses.
  void tell_in_parts(const Step& step, std::string opening, std::span<const std::string> clauses,
                     const std::vector<CellId>& cells) {
    for (; !clauses.empty(); opening = "also, ") {
      std::size_t count = clauses.size();
      const auto text = [&] { return opening + listed_clauses({clauses.begin(), clauses.begin() + count}); };
      while (count > 1 && words_in(text()) > kLongestSentence) --count;
      add(step, text(), cells);
      clauses = clauses.subspan(count);
    }
  }

  static std::string joined(const StepWords& words, const std::string& grounds, const std::string& conclusion) {
    if (conclusion.empty()) return grounds;
    const bool runs_on = grounds.empty() || grounds == "so" || grounds.ends_with(',');
    return format("{}{}{}{}", grounds, grounds.empty() ? "" : runs_on ? " " : ", so ", conclusion, words.tail);
  }

  void tell(const Step& step) {
    tell_pip_count(step);
    const StepWords words =
        step.type == Step::Type::pass ? word_pass_step(module_, marks_, step) : word_observation(marks_, step);
    std::vector<std::string> clauses;
    if (words.concludes) clauses = marks_.clauses_about(step.facts, false, words.topic);
    // A long conclusion is a sentence of its own.
    std::vector<std::string> more;
    const auto body = [&] { return joined(words, words.grounds, listed_clauses(clauses)); };
    const std::size_t kept = words.grounds.empty() || words.grounds == "so" || words.grounds.ends_with(',') ? 1 : 0;
    if (words_in(body()) > kLongestSentence && clauses.size() > kept) {
      more.assign(clauses.begin() + kept, clauses.end());
      clauses.resize(kept);
      if (kept == 0) more.back() += words.tail;
    }
    const std::string lead = lead_in({&step, 1}, words, words_in(body()));
    Remark& remark = add(step, lead + body(), words.cells);
    note_only_homes(step, remark);
    note(step, remark);
    if (!words.concludes && !words.veiled.empty() && &step == &proof_.back())
      remark.veiled = as_sentence(lead + words.veiled);
    if (clauses.size() == 1 && more.empty() && is_one_value(remark.settles, step)) {
      const std::string settled = format("{} has only one value", name_of(board_, remark.settles[0]));
      remark.veiled = as_sentence(lead + joined(words, words.veiled.empty() ? words.grounds : words.veiled, settled));
    }
    const bool empties = std::ranges::any_of(step.facts, [&](const Fact& fact) {
      return std::holds_alternative<Shows>(fact) && marks_.values_at(std::get<Shows>(fact).cell) == 0;
    });
    tell_in_parts(step, kept == 0 ? "so " : "likewise, ", more, words.cells);
    has_emptied_ = empties;
  }

  // That only one cell can take a domino's half gives away that cell's value.
  void note_only_homes(const Step& step, Remark& remark) const {
    const auto* lies = std::get_if<Lies>(&step.facts.front());
    if (step.type != Step::Type::only_place || lies == nullptr) return;
    for (const int side : {0, 1})
      if (marks_.homes_of(lies->spot.placement.values[side]).size() == 1)
        remark.settles.push_back(lies->spot.placement.cells[side]);
  }

  bool is_one_value(const std::vector<CellId>& settled, const Step& step) const {
    return !settled.empty() && settled.size() == facts_said_by(step).size() &&
           std::ranges::all_of(settled, [&](CellId cell) { return share_a_value(board_, cell, settled[0]); });
  }

  void tell_pip_count(const Step& step) {
    std::string count = pip_count_in_words(marks_, step);
    if (count.empty() || count == pip_count_) return;
    add(step, count, marks_.layout().open_among(cells_of(module_, step.arguments.front())));
    pip_count_ = std::move(count);
    last_facts_.clear();
  }

  static bool rests_only_on(const Step& step, std::span<const Step> run) {
    return std::ranges::all_of(step.premises, [&](const Fact& premise) {
      return std::ranges::any_of(run, [&](const Step& other) { return other.facts.front() == premise; });
    });
  }

  // A case that fails in the same words as the one before it is told in one sentence.
  void merge_like_cases(const Step& assumed) {
    const auto texts = [&](std::size_t first) {
      std::vector<std::string> all;
      for (std::size_t index = first + 1; index < remarks_.size() && remarks_[index].sentence.in_case; ++index)
        all.push_back(remarks_[index].sentence.text);
      return all;
    };
    const std::vector<std::string> own = texts(case_begin_);
    const bool is_alike = case_begin_ == case_end_ && own == case_texts_;
    case_texts_ = own;
    if (const auto* lies = std::get_if<Lies>(&assumed.facts.front()); is_alike && lies != nullptr) {
      Remark result = std::move(remarks_.back());
      result.sentence.text = format("{} fails in the same way.", spot_in_words(board_, lies->spot));
      remarks_.resize(case_begin_);
      remarks_.push_back(std::move(result));
      for (Said& said : said_) said.remark = std::min(said.remark, case_begin_);
    }
    case_end_ = remarks_.size();
  }

  void tell_run(std::span<const Step> run) {
    std::vector<std::string> items;
    std::vector<CellId> cells;
    for (const Step& step : run) {
      const Few<CellId> own = cells_of(step.facts.front());
      cells.insert(cells.end(), own.begin(), own.end());
      if (step.type != Step::Type::fit) {
        items.push_back(pair_in_words(board_, {own[0], own[1]}));
        continue;
      }
      // The cell that has no other domino comes first.
      Placement placement = std::get<Lies>(step.facts.front()).spot.placement;
      if (placement.cells[0] != step.cell)
        placement = {placement.kind, {own[1], own[0]}, {placement.values[1], placement.values[0]}};
      items.push_back(name_of(board_, placement));
    }
    std::string text;
    if (run[0].type == Step::Type::no_fit) {
      text = "no domino fits on " + listed(items, "or");
      text.insert(0, lead_in(run, {.cells = cells}, words_in(text)));
    } else if (run[0].type == Step::Type::lone_cell) {
      const bool by_shape = std::ranges::all_of(run, [&](const Step& step) { return rests_only_on(step, run); });
      text = format("{} forces the pairs {}", by_shape ? "the shape" : "that", listed(items));
    } else {
      text = "forces " + join(items, ", then ");
      const std::string lead = lead_in(run, {.cells = cells}, words_in(text) + 1);
      text.insert(0, (lead.find("as ") != std::string::npos ? lead : "") + (remarks_.empty() ? "the board " : "that "));
    }
    Remark& remark = add(run[0], text, cells);
    for (const Step& step : run) note(step, remark);
  }

  Remark& add(const Step& step, const std::string& text, const std::vector<CellId>& cells) {
    has_emptied_ = false;
    Sentence sentence{.text = as_sentence(text), .in_case = step.in_case, .supposes = step.type == Step::Type::assumed};
    for (const CellId cell : cells)
      if (std::ranges::count(sentence.cells, board_.cell(cell)) == 0) sentence.cells.push_back(board_.cell(cell));
    sentence.ghosts = ghosts();
    return remarks_.emplace_back(
        Remark{std::move(sentence), step.technique, cells.empty() ? std::nullopt : std::optional(cells[0])});
  }

  // What is said of an equals region is noted on all its cells, though the proof may use only one.
  std::vector<Fact> facts_said_by(const Step& step) const {
    std::vector<Fact> facts = step.facts;
    for (const Fact& fact : step.facts) {
      const auto* shows = std::get_if<Shows>(&fact);
      if (shows == nullptr || !board_.region(board_.region_of(shows->cell)).all_equal()) continue;
      for (const CellId cell : marks_.layout().open_among(board_.cells_of(board_.region_of(shows->cell))))
        if (const Fact same = Shows{cell, shows->values}; std::ranges::count(facts, same) == 0) facts.push_back(same);
    }
    return facts;
  }

  void note(const Step& step, Remark& remark) {
    for (const Fact& fact : facts_said_by(step)) {
      const auto* lies = std::get_if<Lies>(&fact);
      if (lies != nullptr && &step == &proof_.back()) continue;
      const Few<CellId> cells = cells_of(fact);
      const bool was_open = !cells.empty() && std::popcount(marks_.values_at(cells[0])) > 1;
      marks_.note(fact);
      said_.push_back({fact, remarks_.size() - 1});
      if (was_open && std::popcount(marks_.values_at(cells[0])) == 1) remark.settles.push_back(cells[0]);
      if (lies == nullptr || lies->spot.either_way) add_marks(remark.sentence.marks, board_, fact);
    }
    // A pencil mark shows what is left, and not only what this step has struck out.
    std::vector<Mark> marks;
    for (Mark& mark : remark.sentence.marks) {
      if (mark.type == Mark::Type::values) {
        const ValueSet left = marks_.values_at(board_.find_cell(mark.cells[0]).value());
        std::erase_if(mark.values, [&](int value) { return (left & bit(value)) == 0; });
      }
      if (std::ranges::count(marks, mark) == 0) marks.push_back(std::move(mark));
    }
    remark.sentence.marks = std::move(marks);
    remark.sentence.ghosts = ghosts();
  }

  std::vector<Ghost> ghosts() const {
    return list_of<Ghost>(marks_.ghosts(), [&](const Placement& ghost) {
      return Ghost{{ghost.values[0], ghost.values[1]}, board_.cell_pair(ghost.cells)};
    });
  }

  const Module& module_;
  const Board& board_;
  const Proof& proof_;
  PencilMarks marks_;
  std::optional<PencilMarks> outside_;  // Before the case.
  std::size_t case_begin_ = 0;          // Of the last case, among the remarks.
  std::size_t case_end_ = 0;
  std::vector<std::string> case_texts_;
  std::vector<Said> said_;
  std::vector<Fact> last_facts_;
  bool has_emptied_ = false;  // The last sentence says that some cell has no value left.
  std::string pip_count_;     // As last told.
  std::vector<Remark> remarks_;
};

}  // namespace

std::vector<Remark> narrate(const Module& module, const Layout& layout, std::span<const Fact> known,
                            const Proof& proof) {
  return Narrator(module, layout, known, proof).narrate();
}

}  // namespace pips
