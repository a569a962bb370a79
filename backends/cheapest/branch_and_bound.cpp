#include "backends/cheapest/branch_and_bound.h"

#include "backends/cheapest/lagrangian.h"

namespace pips::cheapest {
namespace {

constexpr double kWholeWithin = 1e-5;  // Of an option's value in the relaxation.
// Measured on the kinds of cover in docs/performance.md.
constexpr Work kWorkPerEntrySetUp = 20;
constexpr Work kWorkPerNode = 150;
constexpr Work kWorkPerEntryBounded = 2;
// Of a full share of the work. It has no forecast: the share of its tree that is done was far too hopeful on tilings.
// The longer a search lasts, the likelier it is that only the simplex method's bounds will end it.
constexpr double kFirstHope = 0.35;
constexpr double kLastHope = 0.9;
constexpr Work kWorkUntilLastHope = 2e7;
constexpr Work kWorkBetweenPolls = 200'000;

}  // namespace

BranchAndBound::BranchAndBound(Problem& problem, Incumbents& incumbents) : problem_(problem), incumbents_(incumbents) {
  standing_.outcome.strategy = "branch-and-bound";
  standing_.hope = kFirstHope;
}

void BranchAndBound::set_up(std::size_t memory) {
  const Survey& survey = problem_.survey;
  system_.emplace(problem_);
  left_.emplace(problem_);
  for (Word option = 0; option < survey.option_count(); ++option)
    costs_.push_back(static_cast<double>(incumbents_.cost_of(survey.origin(option))));
  reduced_.resize(costs_.size());
  if (const double bytes = Simplex::bytes_for(*system_); 2 * bytes <= static_cast<double>(memory)) {
    simplex_.emplace(*system_, costs_, static_cast<double>(incumbents_.unit()));
    standing_.bytes = static_cast<std::size_t>(bytes);
  }
  own_work_ = kWorkPerEntrySetUp * static_cast<double>(survey.entry_count());
  node_ = left_->propagate() ? Node::fresh : Node::closed;
  prices_ = greedy_prices(*system_, costs_);
  bound_ = price(prices_);
}

void BranchAndBound::advance(Work work, std::size_t memory) {
  const Work until = standing_.spent + work;
  if (!left_) set_up(memory);
  Work next_poll = standing_.spent + kWorkBetweenPolls;
  do {
    if (node_ != Node::closed) {
      visit(std::min(until, next_poll) - standing_.spent);
    } else if (!branches_.empty()) {
      backtrack();
    } else {
      return settle(incumbents_.size());
    }
    standing_.spent = own_work_ + left_->spent() + (simplex_ ? simplex_->spent() : 0);
    standing_.hope = std::lerp(kFirstHope, kLastHope, std::min(standing_.spent / kWorkUntilLastHope, 1.0));
    if (standing_.spent < next_poll) continue;
    if (problem_.request.stop.reached()) return;
    next_poll = standing_.spent + kWorkBetweenPolls;
  } while (standing_.spent < until);
}

// Returns the node's bound by these prices.
double BranchAndBound::price(std::span<const double> prices) {
  const double bound = lagrangian_bound(*system_, *left_, costs_, prices, reduced_);
  own_work_ += kWorkPerEntryBounded * static_cast<double>(system_->of_option.total()) *
               static_cast<double>(left_->live().size() + left_->taken().size()) /
               static_cast<double>(costs_.size() + 1);
  if (branches_.empty() && bound > root_.bound) root_ = root_bound(problem_.survey, *system_, *left_, costs_, prices);
  return bound;
}

void BranchAndBound::backtrack() {
  const Branch branch = branches_.back();
  branches_.pop_back();
  if (branch.bound > ceiling()) return;
  bound_ = branch.bound;
  left_->undo(branch.mark);
  left_->exclude(branch.option);
  if (left_->propagate()) node_ = Node::fresh;
}

void BranchAndBound::visit(Work work) {
  if (node_ == Node::fresh) {
    ++standing_.outcome.nodes;
    own_work_ += kWorkPerNode;
    if (simplex_ && !left_->live().empty()) simplex_->load(*left_);
  }
  node_ = Node::closed;
  if (left_->live().empty()) return offer(left_->taken());
  if (simplex_) {
    const double cutoff = ceiling() + static_cast<double>(incumbents_.unit()) / 16;
    const Simplex::Result result = simplex_->solve(cutoff, simplex_->spent() + work);
    if (result == Simplex::Result::paused) {
      node_ = Node::solving;
      return;
    }
    if (result == Simplex::Result::infeasible && lagrangian_bound(*system_, *left_, {}, simplex_->ray()) > 0) return;
  }

  const double bound = price(simplex_ ? simplex_->prices() : prices_);
  bound_ = std::max(bound_, bound);
  if (simplex_ && bound_ <= ceiling()) offer_if_whole();
  const std::size_t taken = left_->taken().size();
  if (bound_ > ceiling() || !fix_by_reduced_costs(bound)) return;

  // Options that were forced may have changed the relaxation's answer.
  const auto differs = [&](Word option) { return simplex_ && simplex_->value(option) < 1 - kWholeWithin; };
  if (!left_->live().empty() && std::ranges::none_of(left_->taken().subspan(taken), differs)) {
    const Word option = branching_option();
    branches_.push_back({left_->mark(), option, bound_});
    left_->take(option);
    if (!left_->propagate()) return;
  }
  node_ = Node::fresh;
}

bool BranchAndBound::is_fractional(Word variable) const {
  return variable < costs_.size() && left_->is_live(variable) &&
         std::abs(simplex_->value(variable) - 0.5) < 0.5 - kWholeWithin;
}

void BranchAndBound::offer(std::span<const Word> options) {
  std::vector<OptionId> solution;
  for (const Word option : options) solution.push_back(problem_.survey.origin(option));
  if (is_solution(problem_.survey.cover(), solution)) incumbents_.offer(std::move(solution));
}

// The relaxation knows no colors, so even a whole answer may be no solution.
void BranchAndBound::offer_if_whole() {
  if (std::ranges::any_of(simplex_->basis(), [&](Word variable) { return is_fractional(variable); })) return;
  scratch_.assign(left_->taken().begin(), left_->taken().end());
  for (const Word option : left_->live())
    if (simplex_->value(option) > 0.5) scratch_.push_back(option);
  offer(scratch_);
}

// False on a wipe-out.
bool BranchAndBound::fix_by_reduced_costs(double bound) {
  const double gap = ceiling() - bound;
  scratch_.clear();
  for (const Word option : left_->live())
    if (std::abs(reduced_[option]) > gap) scratch_.push_back(option);
  for (const Word option : scratch_)
    if (reduced_[option] > 0) left_->exclude(option);
  for (const Word option : scratch_) {
    if (reduced_[option] > 0) continue;
    if (!left_->is_live(option)) return false;
    left_->take(option);
  }
  return left_->propagate();
}

// Of the options that the relaxation takes in part, one on the unmet item with the fewest, and of those the one that
// it takes most of. If it takes none in part, the cheapest.
Word BranchAndBound::branching_option() const {
  std::pair<Word, double> least{UINT32_MAX, HUGE_VAL};
  std::optional<Word> best;
  const auto consider = [&](Word option, double rank) {
    std::pair<Word, double> own{UINT32_MAX, rank};
    for (const Entry entry : problem_.incidence().rows[option])
      if (left_->need(entry.item) > 0) own.first = std::min(own.first, left_->options_of(entry.item));
    if (best && !(own < least)) return;
    least = own;
    best = option;
  };
  if (simplex_)
    for (const Word variable : simplex_->basis())
      if (is_fractional(variable)) consider(variable, -simplex_->value(variable));
  if (best) return *best;
  for (const Word option : left_->live()) consider(option, reduced_[option] - (simplex_ ? simplex_->value(option) : 0));
  return *best;
}

}  // namespace pips::cheapest
