#pragma once

#include <optional>
#include <span>
#include <vector>

#include "backends/cdcl/formula.h"

namespace pips::cdcl {

// A partial assignment, what follows from it, and why. Clauses are watched by two literals.
class Propagator {
 public:
  // Why a literal holds: | which, 30 bits | of what kind |
  using Reason = Word;
  static constexpr Reason kDecided = 0;

  explicit Propagator(const Formula& formula);

  bool is_true(Literal literal) const { return values_[literal] > 0; }
  bool is_false(Literal literal) const { return values_[literal] < 0; }
  bool is_open(Literal literal) const { return values_[literal] == 0; }
  Word level() const { return level_starts_.size(); }
  Word level_of(Literal literal) const { return facts_[variable_of(literal)].level; }
  bool is_decision(Literal literal) const { return facts_[variable_of(literal)].reason == kDecided; }
  std::span<const Literal> trail() const { return {trail_.data(), trail_size_}; }
  // The literals that going back to the level would take back. The first is a decision.
  std::span<const Literal> trail_past(Word level) const { return trail().subspan(level_starts_[level]); }

  void decide(Literal literal);
  void go_back(Word level);
  // False at a conflict.
  bool propagate();
  // False literals that cannot all be so: after a conflict, and together with a literal's negation. Valid until the
  // next call of either.
  std::span<const Literal> conflict();
  std::span<const Literal> explain(Literal literal);

  // Adds a clause whose first literal is open, and makes that true. The others are false, the second at the highest
  // level. `glue` is the number of levels among them, or 0 if the clause must be kept.
  void learn(std::span<const Literal> clause, Word glue);
  // At level 0: drops the half of the learned clauses that has the most glue.
  void forget();

  std::uint64_t steps() const { return steps_; }  // Literals and clauses looked at.
  std::size_t bytes() const { return 3 * sizeof(Word) * arena_.size(); }

 private:
  enum Kind : Word { kByLiteral = 1, kByClause, kByInequality };
  struct Fact {
    Word level;
    Word place;  // On the trail.
    Reason reason;
  };
  struct Watch {
    Word clause;
    Literal blocker;  // One of the clause's. If it is true, the clause need not be read.
  };
  // A clause in the arena: | size | glue | where the last search for a watch ended | literals ... |
  static constexpr Word kHeader = 3;

  static Reason because(Kind kind, Word which) { return which << 2 | kind; }
  void assign(Literal literal, Reason reason);
  bool imply(Literal literal, Literal cause);
  Word add_clause(std::span<const Literal> clause, Word glue);
  void watch(Word clause);
  bool visit_watches(Literal falsified);
  bool rule_out_others(std::span<const Word> set, Literal cause);
  bool propagate_literal(Literal literal);
  bool propagate_inequality(Word index);
  std::span<const Literal> explain_inequality(Word index, std::optional<Literal> implied);

  const Formula& formula_;
  std::vector<std::int8_t> values_;  // [literal]
  std::vector<Fact> facts_;          // [variable]
  std::vector<Literal> trail_;
  std::vector<Literal> gathered_;  // Scratch space.
  std::size_t trail_size_ = 0;
  std::size_t propagated_ = 0;  // The literals before this have been charged to their inequalities, too.
  std::vector<Word> level_starts_;
  std::vector<Word> arena_;
  std::vector<std::vector<Watch>> watches_;  // [literal]: to visit when it becomes false.
  std::vector<std::int64_t> slacks_;         // [inequality]
  std::vector<std::uint8_t> waiting_;        // [inequality]: it is in the queue.
  std::vector<Word> queue_;
  Reason conflict_ = kDecided;
  Literal cause_ = 0;
  std::vector<Literal> explanation_;
  std::vector<std::span<const Level>> reached_;
  bool refuted_ = false;  // By the formula's clauses of under two literals.
  std::uint64_t steps_ = 0;
};

}  // namespace pips::cdcl
