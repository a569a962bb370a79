// Conflict-driven clause learning with native constraints for items, after Marques-Silva and Sakallah, MiniSat and
// lazy clause generation. Each dead end yields a clause that keeps the search from failing in that way again.
#include "backends/cdcl/cdcl.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <random>

#include "backends/cdcl/activity.h"
#include "backends/cdcl/propagator.h"

namespace pips::cdcl {
namespace {

// Measured on Sudoku, killer Sudoku, quasigroups, colorings and Fillomino.
constexpr Work kWorkPerEntryEncoded = 25;
constexpr Work kWorkPerVariable = 60;
constexpr Work kWorkPerStep = 2.5;
constexpr std::size_t kBytesPerEntry = 48;
constexpr float kDecay = 0.92F;                   // Of activities, at each conflict.
constexpr std::uint64_t kRestartUnit = 256;       // Conflicts, times the Luby sequence.
constexpr std::uint64_t kFirstForgetting = 2000;  // Conflicts.
constexpr std::uint64_t kForgettingGrowth = 300;  // Conflicts, each time.
constexpr int kMinimizingDepth = 8;               // Reasons, one behind another.
// Of a taken option's. Each choice rules out many, which say little unless sums or colors depend on them.
constexpr float kBumpIfRuledOut = 0.2F;

// 1, 1, 2, 1, 1, 2, 4, ... from index 1.
std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

// Options of scarce items come first, and among those the long ones, which are the hardest to fit in later.
std::vector<float> first_scores(const Survey& survey, const Incidence& incidence, Word variables, unsigned seed) {
  std::minstd_rand random(seed);
  std::vector<float> scores(variables);
  for (Word option = 0; option < survey.option_count(); ++option) {
    Word fewest = UINT32_MAX;
    for (const Entry entry : incidence.rows[option])
      if (survey.bounds(entry.item).low > 0) fewest = std::min(fewest, survey.item(entry.item).options);
    scores[option] = 1e-8F * static_cast<float>(incidence.rows[option].size() * (1024 + random() % 256)) /
                     static_cast<float>(fewest);
  }
  return scores;
}

class Solver {
 public:
  enum class End : std::uint8_t { paused, model, exhausted };

  Solver(const Survey& survey, const Incidence& incidence, unsigned seed, const Request& request)
      : formula_(survey, incidence),
        options_(survey.option_count()),
        state_(formula_),
        activity_(first_scores(survey, incidence, formula_.variables, seed)),
        phases_(formula_.variables, kFalse),
        targets_(formula_.variables, kNoPhase),
        marks_(formula_.variables),
        level_marks_(formula_.variables + 1),
        budget_scale_(request.budget_scale),
        keeps_target_(request.task == Task::first) {
    std::fill_n(phases_.begin(), options_, kTrue);
  }

  End search(std::uint64_t last_step) {
    while (!exhausted_ && steps() < last_step) {
      if (!state_.propagate()) {
        learn();
      } else if (conflicts_ >= next_restart_) {
        restart();
      } else if (!decide()) {
        return End::model;
      }
    }
    return exhausted_ ? End::exhausted : End::paused;
  }

  std::vector<Word> model() {
    steps_ += 3 * state_.trail().size();
    std::vector<Word> options;
    for (const Literal literal : state_.trail())
      if (literal % 2 == 0 && variable_of(literal) < options_) options.push_back(variable_of(literal));
    return options;
  }

  // The decisions imply the rest of it, so it is the only model that has them all.
  void exclude_model() {
    clause_.clear();
    for (Word level = state_.level(); level-- > 0;) clause_.push_back(negation(state_.trail_past(level)[0]));
    exhausted_ = clause_.empty();
    if (exhausted_) return;
    go_back(state_.level() - 1);
    state_.learn(clause_, 0);
  }

  std::uint64_t steps() const { return state_.steps() + steps_; }
  std::uint64_t decisions() const { return decisions_; }
  std::size_t bytes() const { return state_.bytes(); }

 private:
  enum Mark : std::uint8_t { kUnseen, kInClause, kNeeded };
  enum Phase : std::uint8_t { kTrue, kFalse, kNoPhase };  // The first two are a literal's low bit.

  std::uint64_t scaled(std::uint64_t conflicts) const {
    return static_cast<std::uint64_t>(budget_scale_ * static_cast<double>(conflicts)) + 1;
  }

  bool decide() {
    if (state_.trail().size() == formula_.variables) return false;
    Word variable = activity_.pop();
    for (; !state_.is_open(positive(variable)); steps_ += 10) variable = activity_.pop();
    steps_ += 10;
    ++decisions_;
    const Phase phase = targets_[variable] != kNoPhase ? targets_[variable] : phases_[variable];
    state_.decide(phase == kTrue ? positive(variable) : negation(positive(variable)));
    return true;
  }

  void go_back(Word level) {
    if (level == state_.level()) return;
    for (const Literal literal : state_.trail_past(level)) {
      phases_[variable_of(literal)] = static_cast<Phase>(literal % 2);
      activity_.insert(variable_of(literal));
    }
    state_.go_back(level);
  }

  void restart() {
    go_back(0);
    target_size_ = 0;
    if (conflicts_ >= next_forgetting_) {
      state_.forget();
      next_forgetting_ = conflicts_ + scaled(kFirstForgetting + kForgettingGrowth * ++forgettings_);
    }
    next_restart_ = conflicts_ + scaled(kRestartUnit) * luby(++restarts_);
  }

  // Target phases (Biere and Fleury): decisions follow the longest trail without a conflict since the last restart.
  void keep_target() {
    const std::size_t size = state_.trail().size() - state_.trail_past(state_.level() - 1).size();
    if (size <= target_size_) return;
    target_size_ = size;
    steps_ += size / 4;
    for (const Literal literal : state_.trail().first(size))
      targets_[variable_of(literal)] = static_cast<Phase>(literal % 2);
  }

  // Resolves the conflict back to its first unique implication point, and jumps to where the clause is unit.
  void learn() {
    ++conflicts_;
    exhausted_ = state_.level() == 0;
    if (exhausted_) return;
    if (keeps_target_) keep_target();
    clause_.assign(1, 0);
    std::size_t open = 0;
    std::span<const Literal> reason = state_.conflict();
    for (const Literal* next = state_.trail().data() + state_.trail().size();; reason = state_.explain(*next)) {
      for (const Literal literal : reason) {
        if (marks_[variable_of(literal)] != kUnseen || state_.level_of(literal) == 0) continue;
        mark(literal, kInClause);
        const bool ruled_out = formula_.variables == options_ && literal % 2 == 0;
        activity_.bump(variable_of(literal), ruled_out ? kBumpIfRuledOut : 1);
        if (state_.level_of(literal) == state_.level()) {
          ++open;
        } else {
          clause_.push_back(literal);
        }
      }
      assert(open != 0);
      while (marks_[variable_of(*--next)] == kUnseen) {
      }
      clause_[0] = negation(*next);
      if (--open == 0) break;
    }

    Word glue = 1;
    for (const Literal literal : std::span(clause_).subspan(1))
      glue += std::exchange(level_marks_[state_.level_of(literal)], conflicts_) != conflicts_ ? 1 : 0;
    clause_.erase(
        std::remove_if(clause_.begin() + 1, clause_.end(), [&](Literal literal) { return is_implied(literal, 0); }),
        clause_.end());
    steps_ += 6 * marked_.size();
    for (const Word variable : marked_) marks_[variable] = kUnseen;
    marked_.clear();

    const auto level_of = [&](Literal literal) { return state_.level_of(literal); };
    if (clause_.size() > 1)
      std::iter_swap(clause_.begin() + 1, std::ranges::max_element(clause_.begin() + 1, clause_.end(), {}, level_of));
    go_back(clause_.size() > 1 ? level_of(clause_[1]) : 0);
    state_.learn(clause_, glue);
    activity_.decay(kDecay);
  }

  void mark(Literal literal, Mark how) {
    marks_[variable_of(literal)] = how;
    marked_.push_back(variable_of(literal));
  }

  // Whether the clause's other literals being false makes this one so.
  bool is_implied(Literal literal, int depth) {
    if (state_.is_decision(literal) || depth >= kMinimizingDepth) return false;
    // A copy, since explaining another literal may write over the reason.
    const std::size_t first = pending_.size();
    bool implied = true;
    for (const Literal other : state_.explain(negation(literal))) {
      if (marks_[variable_of(other)] == kInClause || state_.level_of(other) == 0) continue;
      implied = marks_[variable_of(other)] == kUnseen && level_marks_[state_.level_of(other)] == conflicts_;
      if (!implied) break;
      pending_.push_back(other);
    }
    for (std::size_t index = first; implied && index < pending_.size(); ++index) {
      const Literal other = pending_[index];
      if (marks_[variable_of(other)] == kUnseen) mark(other, is_implied(other, depth + 1) ? kInClause : kNeeded);
      implied = marks_[variable_of(other)] == kInClause;
    }
    pending_.resize(first);
    return implied;
  }

  const Formula formula_;
  const Word options_;
  Propagator state_;
  Activity activity_;
  std::vector<Phase> phases_;   // [variable]: as it last was.
  std::vector<Phase> targets_;  // [variable]
  std::size_t target_size_ = 0;
  std::vector<Mark> marks_;  // [variable]
  std::vector<Word> marked_;
  std::vector<std::uint64_t> level_marks_;  // [level]: the last conflict whose clause had a literal there.
  std::vector<Literal> clause_;
  std::vector<Literal> pending_;
  double budget_scale_;
  bool keeps_target_;  // It leads to a model, and slows a search that must rule out all the rest.
  bool exhausted_ = false;
  std::uint64_t steps_ = 0;
  std::uint64_t decisions_ = 0;
  std::uint64_t conflicts_ = 0;
  std::uint64_t restarts_ = 0;
  std::uint64_t forgettings_ = 0;
  std::uint64_t next_restart_ = scaled(kRestartUnit);
  std::uint64_t next_forgetting_ = scaled(kFirstForgetting);
};

class CdclStrategy : public Strategy {
 public:
  CdclStrategy(Problem& problem, unsigned seed) : problem_(problem), seed_(seed) {
    standing_.outcome.strategy = "cdcl";
    standing_.next = setup_work_;
    standing_.holds_counted = true;
  }

  void advance(Work work, std::size_t memory) override {
    constexpr std::uint64_t kStepsBetweenPolls = 1 << 16;
    const Survey& survey = problem_.survey;
    // A reason has 30 bits for a place in the arena.
    if (!problem_.can_afford(kBytesPerEntry) ||
        standing_.bytes > std::min<std::uint64_t>(memory, std::uint64_t{1} << 32)) {
      solver_.reset();
      return retire();
    }
    if (!solver_) solver_.emplace(survey, problem_.incidence(), seed_, problem_.request);
    standing_.next = setup_work_ / 4;
    const std::uint64_t last_step =
        solver_->steps() + static_cast<std::uint64_t>(std::max(work, standing_.next) / kWorkPerStep) + 1;
    while (standing_.outcome.status == Status::stopped && solver_->steps() < last_step &&
           !problem_.request.stop.reached()) {
      const Solver::End end = solver_->search(std::min(last_step, solver_->steps() + kStepsBetweenPolls));
      if (end == Solver::End::exhausted) settle(standing_.outcome.count);
      if (end == Solver::End::model) take_model();
    }
    standing_.outcome.nodes = solver_->decisions() + 1;
    standing_.spent = setup_work_ + kWorkPerStep * static_cast<double>(solver_->steps());
    standing_.bytes = solver_->bytes() + diagram_.bytes();
  }

  std::optional<Diagram> take_diagram() override {
    diagram_.set_root(paths_.empty() ? Diagram::kReject : diagram_.add_node(paths_));
    return std::move(diagram_);
  }

 private:
  void take_model() {
    std::vector<OptionId> solution;
    Count ways = 1;
    for (const Word option : solver_->model()) {
      solution.push_back(problem_.survey.origin(option));
      if (problem_.survey.copies(option) != 1) ways *= problem_.survey.copies(option);
    }
    if (problem_.request.task == Task::first) {
      standing_.outcome.solution = std::move(solution);
      return settle(1);
    }
    standing_.outcome.count += ways;
    if (problem_.request.task == Task::enumerate) {
      Diagram::Arc arc{Diagram::kNoOption, Diagram::kAccept};
      for (const OptionId option : solution)
        arc = {option, arc.option == Diagram::kNoOption ? Diagram::kAccept : diagram_.add_node({&arc, 1})};
      paths_.push_back(arc);
    }
    solver_->exclude_model();
  }

  Problem& problem_;
  const unsigned seed_;
  const Work setup_work_ = kWorkPerEntryEncoded * static_cast<double>(problem_.survey.entry_count()) +
                           kWorkPerVariable * static_cast<double>(problem_.survey.option_count() + 100);
  std::optional<Solver> solver_;
  Diagram diagram_;
  std::vector<Diagram::Arc> paths_;  // The root's arcs: one for each solution.
};

}  // namespace

std::unique_ptr<Strategy> strategy(Problem& problem, unsigned seed) {
  return std::make_unique<CdclStrategy>(problem, seed);
}

}  // namespace pips::cdcl
