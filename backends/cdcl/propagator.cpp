#include "backends/cdcl/propagator.h"

#include <algorithm>
#include <cassert>

namespace pips::cdcl {

Propagator::Propagator(const Formula& formula)
    : formula_(formula),
      values_(2 * std::size_t{formula.variables}),
      facts_(formula.variables),
      trail_(formula.variables),
      gathered_(formula.variables + 1),
      watches_(values_.size()),
      waiting_(formula.inequalities.size(), 1) {
  for (Word index = 0; index < formula.inequalities.size(); ++index) {
    slacks_.push_back(formula.inequalities[index].bound);
    queue_.push_back(index);
  }
  arena_.reserve(formula.clauses.total() + kHeader * formula.clauses.size());
  for (std::size_t index = 0; index < formula.clauses.size(); ++index) {
    const std::span<const Literal> clause = formula.clauses[index];
    if (clause.size() > 1) {
      add_clause(clause, 0);
    } else if (clause.empty() || is_false(clause[0])) {
      refuted_ = true;
    } else if (is_open(clause[0])) {
      assign(clause[0], kDecided);
    }
  }
}

inline void Propagator::assign(Literal literal, Reason reason) {
  assert(is_open(literal));
  values_[literal] = 1;
  values_[negation(literal)] = -1;
  facts_[variable_of(literal)] = {level(), static_cast<Word>(trail_size_), reason};
  trail_[trail_size_++] = literal;
}

inline bool Propagator::imply(Literal literal, Literal cause) {
  if (is_true(literal)) return true;
  if (is_open(literal)) {
    assign(literal, because(kByLiteral, negation(cause)));
    return true;
  }
  conflict_ = because(kByLiteral, 0);
  explanation_ = {literal, negation(cause)};
  return false;
}

void Propagator::decide(Literal literal) {
  level_starts_.push_back(trail_size_);
  assign(literal, kDecided);
}

void Propagator::go_back(Word level) {
  const std::size_t kept = level_starts_[level];
  for (; propagated_ > kept && !slacks_.empty(); --propagated_)
    for (const Charge charge : formula_.charges[trail_[propagated_ - 1]]) slacks_[charge.inequality] += charge.amount;
  for (const Literal literal : trail_past(level)) values_[literal] = values_[negation(literal)] = 0;
  trail_size_ = propagated_ = kept;
  level_starts_.resize(level);
  for (const Word index : queue_) waiting_[index] = 0;
  queue_.clear();
}

Word Propagator::add_clause(std::span<const Literal> clause, Word glue) {
  const auto at = static_cast<Word>(arena_.size());
  arena_.insert(arena_.end(), {static_cast<Word>(clause.size()), glue, 2});
  arena_.insert(arena_.end(), clause.begin(), clause.end());
  watch(at);
  return at;
}

void Propagator::watch(Word clause) {
  const Literal* const literals = &arena_[clause + kHeader];
  watches_[literals[0]].push_back({clause, literals[1]});
  watches_[literals[1]].push_back({clause, literals[0]});
}

void Propagator::learn(std::span<const Literal> clause, Word glue) {
  assign(clause[0], clause.size() == 1 ? kDecided : because(kByClause, add_clause(clause, glue)));
}

void Propagator::forget() {
  assert(level() == 0 && propagated_ == trail_size_);
  const auto badness = [&](std::size_t at) { return std::uint64_t{arena_[at + 1]} << 32 | arena_[at]; };
  std::vector<std::uint64_t> learned;
  for (std::size_t at = 0; at < arena_.size(); at += kHeader + arena_[at])
    if (arena_[at + 1] != 0) learned.push_back(badness(at));
  if (learned.empty()) return;
  const auto median = learned.begin() + learned.size() / 2;
  std::ranges::nth_element(learned, median);

  // No reason at level 0 is ever read, so the clauses may move.
  std::vector<Word> kept;
  std::swap(kept, arena_);
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (std::size_t at = 0; at < kept.size(); at += kHeader + kept[at]) {
    const std::span<Literal> clause(&kept[at + kHeader], kept[at]);
    const Word glue = kept[at + 1];
    if ((glue > 2 && (std::uint64_t{glue} << 32 | clause.size()) >= *median) ||
        std::ranges::any_of(clause, [&](Literal literal) { return is_true(literal); }))
      continue;
    const auto end = std::remove_if(clause.begin(), clause.end(), [&](Literal literal) { return is_false(literal); });
    add_clause({clause.begin(), end}, glue);
  }
  steps_ += kept.size() / 4 + watches_.size() / 4;
}

bool Propagator::visit_watches(Literal falsified) {
  std::vector<Watch>& watches = watches_[falsified];
  const std::int8_t* const values = values_.data();
  Watch* kept = watches.data();
  const Watch* const end = kept + watches.size();
  steps_ += watches.size();
  for (const Watch* next = kept; next != end;) {
    const Watch seen = *kept++ = *next++;
    if (values[seen.blocker] > 0) continue;
    Word* const header = &arena_[seen.clause];
    Literal* const literals = header + kHeader;
    const Literal other = literals[0] ^ literals[1] ^ falsified;
    kept[-1].blocker = other;
    steps_ += 4;
    if (values[other] > 0) continue;

    // Going on from where the last search ended keeps a long clause from being read again and again.
    const Word size = header[0];
    Word place = header[2];
    while (place < size && values[literals[place]] < 0) ++place;
    if (place == size) {
      for (place = 2; place < header[2] && values[literals[place]] < 0;) ++place;
      if (place == header[2]) place = size;
    }
    literals[0] = other;
    if (place < size) {
      header[2] = place;
      literals[1] = std::exchange(literals[place], falsified);
      watches_[literals[1]].push_back({seen.clause, other});
      --kept;
      continue;
    }
    literals[1] = falsified;
    steps_ += size / 4;
    if (values[other] == 0) {
      assign(other, because(kByClause, seen.clause));
      continue;
    }
    conflict_ = because(kByClause, seen.clause);
    watches.resize(std::copy(next, end, kept) - watches.data());
    return false;
  }
  watches.resize(kept - watches.data());
  return true;
}

// Most are false already, and which cannot be predicted. So the others are gathered first, without a branch.
inline bool Propagator::rule_out_others(std::span<const Word> set, Literal cause) {
  const std::int8_t* const values = values_.data();
  Literal* const first = gathered_.data();
  Literal* end = first;
  for (const Word other : set) {
    *end = positive(other);
    end += values[positive(other)] >= 0 ? 1 : 0;
  }
  steps_ += 1 + set.size() / 5;
  return std::all_of(first, end, [&](Literal other) { return other == cause || imply(negation(other), cause); });
}

bool Propagator::propagate_literal(Literal literal) {
  if (!slacks_.empty()) {
    for (const auto [index, amount] : formula_.charges[literal])
      if ((slacks_[index] -= amount) < formula_.inequalities[index].widest && std::exchange(waiting_[index], 1) == 0)
        queue_.push_back(index);
  }
  const std::span<const Literal> implied = formula_.implications[literal];
  steps_ += 3 + implied.size() / 2;
  for (const Literal other : implied)
    if (!imply(other, literal)) return false;
  if (literal % 2 == 0) {
    for (const Word set : formula_.sets_of[variable_of(literal)])
      if (!rule_out_others(formula_.at_most_one[set], literal)) return false;
  }
  return watches_[negation(literal)].empty() || visit_watches(negation(literal));
}

// Bounds propagation: no term may rise by more than the slack. Every literal has been propagated, so the true levels of
// a term come first.
bool Propagator::propagate_inequality(Word index) {
  const Inequality& inequality = formula_.inequalities[index];
  const std::int64_t slack = slacks_[index];
  if (slack < 0) {
    conflict_ = because(kByInequality, index);
    return false;
  }
  for (Word term = inequality.first_term; term < inequality.end_term; ++term) {
    const std::span<const Level> levels = formula_.terms[term];
    auto level = levels.begin();
    std::int64_t most = slack;
    for (; level != levels.end() && is_true(level->literal); ++level) most = slack + level->value;
    while (level != levels.end() && level->value <= most) ++level;
    steps_ += 1 + (level - levels.begin()) / 4;
    if (level != levels.end() && is_open(level->literal))
      assign(negation(level->literal), because(kByInequality, index));
  }
  return true;
}

bool Propagator::propagate() {
  while (!refuted_) {
    while (propagated_ < trail_size_)
      if (!propagate_literal(trail_[propagated_++])) return false;
    if (queue_.empty()) return true;
    const Word index = queue_.back();
    queue_.pop_back();
    waiting_[index] = 0;
    if (!propagate_inequality(index)) return false;
  }
  return false;
}

// The other terms' lower bounds at the time, each made as weak as will still do.
std::span<const Literal> Propagator::explain_inequality(Word index, std::optional<Literal> implied) {
  const Inequality& inequality = formula_.inequalities[index];
  const Word before = implied ? facts_[variable_of(*implied)].place : trail_size_;
  std::int64_t excess = -inequality.bound - 1;
  reached_.clear();
  for (Word term = inequality.first_term; term < inequality.end_term; ++term) {
    const std::span<const Level> levels = formula_.terms[term];
    std::size_t reached = 0;
    while (reached < levels.size() && is_true(levels[reached].literal) &&
           facts_[variable_of(levels[reached].literal)].place < before)
      ++reached;
    steps_ += 1 + levels.size() / 4;
    if (const auto own = std::ranges::find(levels, implied ? negation(*implied) : UINT32_MAX, &Level::literal);
        own != levels.end()) {
      excess += own->value;
    } else if (reached != 0) {
      excess += levels[reached - 1].value;
      reached_.push_back(levels.first(reached));
    }
  }
  assert(excess >= 0);
  explanation_.clear();
  for (std::span<const Level> levels : reached_) {
    while (!levels.empty() && level_of(levels.back().literal) != 0) {
      const Weight drop = levels.back().value - (levels.size() > 1 ? levels[levels.size() - 2].value : 0);
      if (drop > excess) {
        explanation_.push_back(negation(levels.back().literal));
        break;
      }
      excess -= drop;
      levels = levels.first(levels.size() - 1);
    }
  }
  return explanation_;
}

std::span<const Literal> Propagator::conflict() {
  const Word which = conflict_ >> 2;
  if (conflict_ % 4 == kByClause) return {&arena_[which + kHeader], arena_[which]};
  return conflict_ % 4 == kByInequality ? explain_inequality(which, std::nullopt) : explanation_;
}

std::span<const Literal> Propagator::explain(Literal literal) {
  const Reason reason = facts_[variable_of(literal)].reason;
  const Word which = reason >> 2;
  steps_ += 3;
  if (reason % 4 == kByInequality) return explain_inequality(which, literal);
  if (reason % 4 == kByClause) {
    assert(arena_[which + kHeader] == literal);
    steps_ += arena_[which];
    return {&arena_[which + kHeader + 1], arena_[which] - 1};
  }
  cause_ = which;
  return {&cause_, 1};
}

}  // namespace pips::cdcl
