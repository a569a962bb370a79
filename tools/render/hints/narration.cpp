#include "tools/render/hints/narration.h"

#include "ir/support/format.h"
#include "tools/render/hints/marks.h"
#include "tools/render/hints/phrases.h"
#include "tools/render/hints/step_words.h"

namespace pips {
namespace {

// In words.
constexpr std::size_t kLongestSentence = 34;
constexpr std::size_t kLongestRecall = 14;
constexpr std::size_t kLongestRun = 6;  // Of like steps in one sentence.

class Narrator {
 public:
  Narrator(const Module& module, const Layout& layout, std::span<const Fact> known, const Proof& proof)
      : module_(module), board_(layout.board()), proof_(proof), marks_(layout, known) {}

  std::vector<Remark> narrate() {
    for (std::span<const Step> rest(proof_); !rest.empty();) {
      const std::span<const Step> run = rest.first(run_length(rest));
      rest = rest.subspan(run.size());
      if (run[0].type == Step::Type::assumed) outside_ = marks_;
      if (run[0].type == Step::Type::refuted) marks_ = outside_.value();
      if (run[0].type == Step::Type::no_value && !remarks_.empty() &&
          remarks_.back().sentence.text.find("o value is left") != std::string::npos)
        continue;
      if (run.size() > 1 || is_ghost(run[0])) {
        tell_run(run);
      } else {
        tell(run[0]);
      }
      last_facts_.clear();
      for (const Step& step : run) last_facts_.insert(last_facts_.end(), step.facts.begin(), step.facts.end());
    }
    return std::move(remarks_);
  }

 private:
  bool is_ghost(const Step& step) const {
    const auto* lies = std::get_if<Lies>(&step.facts.front());
    return step.type == Step::Type::fit && lies != nullptr && !lies->spot.either_way && &step != &proof_.back();
  }

  // Like things are said once.
  std::size_t run_length(std::span<const Step> steps) const {
    const auto joins = [&](const Step& step) {
      if (step.type != steps[0].type || step.in_case != steps[0].in_case) return false;
      return step.type == Step::Type::no_fit || is_ghost(step) ||
             (step.type == Step::Type::lone_cell && std::holds_alternative<Paired>(step.facts.front()));
    };
    return std::clamp<std::size_t>(std::ranges::find_if_not(steps, joins) - steps.begin(), 1, kLongestRun);
  }

  bool follows_last(const Step& step) const {
    return std::ranges::find_first_of(step.premises, last_facts_) != step.premises.end();
  }

  // "as r2c3 is 2, ", for the premises that are not fresh in mind or on the board. Where they are many, the reader
  // is better off with the pencil marks.
  std::string recall(std::span<const Step> steps, std::size_t room) const {
    std::vector<Fact> old;
    for (const Step& step : steps) {
      for (const Fact& premise : step.premises) {
        const Few<CellId> cells = cells_of(premise);
        const auto is_own = [&](const Step& other) { return std::ranges::count(other.facts, premise) > 0; };
        if (std::ranges::count(last_facts_, premise) == 0 && marks_.layout().is_open(cells[0]) &&
            std::ranges::none_of(steps, is_own))
          old.push_back(premise);
      }
    }
    const std::string clauses = listed(marks_.clauses_about(old, true));
    return clauses.empty() || words_in(clauses) >= std::min(room, kLongestRecall) ? "" : format("as {}, ", clauses);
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
    std::vector<std::string> more;
    const auto body = [&] { return joined(words, words.grounds, listed_clauses(clauses)); };
    while (clauses.size() > 1 && words_in(body()) > kLongestSentence) {
      more.insert(more.begin(), std::move(clauses.back()));
      clauses.pop_back();
    }
    std::string lead;
    if (words.recalls && !words.grounds.starts_with("as "))
      lead = recall({&step, 1}, kLongestSentence - std::min(kLongestSentence, words_in(body())));
    if (lead.empty() && words.concludes && words.grounds.empty()) lead = "so ";
    if (lead.empty() && follows_last(step) && step.type != Step::Type::refuted) lead = "then ";

    Remark& remark = add(step, lead + body(), words.cells);
    note(step, remark);
    if (!words.concludes && !words.veiled.empty() && &step == &proof_.back())
      remark.veiled = as_sentence(lead + words.veiled);
    if (clauses.size() == 1 && more.empty() && is_one_value(remark.settles, step)) {
      const std::string settled = format("{} has only one value", name_of(board_, remark.settles[0]));
      remark.veiled = as_sentence(lead + joined(words, words.veiled.empty() ? words.grounds : words.veiled, settled));
    }
    for (const std::string& clause : more) add(step, "likewise " + clause, words.cells);
  }

  bool is_one_value(const std::vector<CellId>& settled, const Step& step) const {
    return !settled.empty() && settled.size() == step.facts.size() &&
           (settled.size() == 1 || std::ranges::all_of(settled, [&](CellId cell) {
              return board_.region_of(cell) == board_.region_of(settled[0]) &&
                     board_.region(board_.region_of(cell)).all_equal();
            }));
  }

  void tell_pip_count(const Step& step) {
    std::string count = pip_count_in_words(marks_, step);
    if (count.empty() || count == pip_count_) return;
    add(step, count, marks_.layout().open_among(cells_of(module_, step.arguments.front())));
    pip_count_ = std::move(count);
    last_facts_.clear();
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
    const bool follows = follows_last(run[0]);
    std::string text;
    if (run[0].type == Step::Type::no_fit) {
      text = recall(run, kLongestRecall);
      text += format("{}no domino fits on {}", follows && text.empty() ? "then " : "", listed(items, "or"));
    } else if (run[0].type == Step::Type::lone_cell) {
      text =
          format("{} forces the pairs {}", follows || !run[0].premises.empty() ? "that" : "the shape", listed(items));
    } else {
      text = format("{} forces {}", remarks_.empty() ? "the board" : "that", join(items, ", then "));
    }
    Remark& remark = add(run[0], text, cells);
    for (const Step& step : run) note(step, remark);
  }

  Remark& add(const Step& step, const std::string& text, const std::vector<CellId>& cells) {
    Sentence sentence{.text = as_sentence(text), .in_case = step.in_case, .supposes = step.type == Step::Type::assumed};
    for (const CellId cell : cells)
      if (std::ranges::count(sentence.cells, board_.cell(cell)) == 0) sentence.cells.push_back(board_.cell(cell));
    sentence.ghosts = ghosts();
    return remarks_.emplace_back(
        Remark{std::move(sentence), step.technique, cells.empty() ? std::nullopt : std::optional(cells[0])});
  }

  void note(const Step& step, Remark& remark) {
    for (const Fact& fact : step.facts) {
      const auto* lies = std::get_if<Lies>(&fact);
      if (lies != nullptr && &step == &proof_.back()) continue;
      const Few<CellId> cells = cells_of(fact);
      const bool was_open = !cells.empty() && std::popcount(marks_.values_at(cells[0])) > 1;
      marks_.note(fact);
      if (was_open && std::popcount(marks_.values_at(cells[0])) == 1) remark.settles.push_back(cells[0]);
      if (lies == nullptr || lies->spot.either_way) add_marks(remark.sentence.marks, board_, fact);
    }
    // A pencil mark shows what is left, and not only what this step has struck out.
    std::vector<Mark> marks;
    for (Mark& mark : remark.sentence.marks) {
      const ValueSet left =
          mark.type == Mark::Type::values ? marks_.values_at(board_.find_cell(mark.cells[0]).value()) : ~ValueSet{0};
      if (mark.type == Mark::Type::values)
        std::erase_if(mark.values, [&](int value) { return (left & bit(value)) == 0; });
      if (std::ranges::count(marks, mark) == 0) marks.push_back(std::move(mark));
    }
    remark.sentence.marks = std::move(marks);
    remark.sentence.ghosts = ghosts();
  }

  std::vector<Ghost> ghosts() const {
    std::vector<Ghost> all;
    for (const auto& [kind, cells, values] : marks_.ghosts())
      all.push_back({{values[0], values[1]}, {board_.cell(cells[0]), board_.cell(cells[1])}});
    return all;
  }

  const Module& module_;
  const Board& board_;
  const Proof& proof_;
  PencilMarks marks_;
  std::optional<PencilMarks> outside_;  // Before the case.
  std::vector<Fact> last_facts_;
  std::string pip_count_;  // As last told.
  std::vector<Remark> remarks_;
};

}  // namespace

std::vector<Remark> narrate(const Module& module, const Layout& layout, std::span<const Fact> known,
                            const Proof& proof) {
  return Narrator(module, layout, known, proof).narrate();
}

}  // namespace pips
