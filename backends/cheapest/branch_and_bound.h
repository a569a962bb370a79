#pragma once

#include <cmath>

#include "backends/cheapest/incumbents.h"
#include "backends/cheapest/root_bound.h"
#include "backends/cheapest/simplex.h"

namespace pips::cheapest {

// Depth-first search that takes an option or excludes it. Each node is bounded by its linear relaxation, whose reduced
// costs also rule options in and out. It has the answer once nothing that is left can beat the incumbents.
class BranchAndBound : public Strategy {
 public:
  // The problem keeps its twins apart.
  BranchAndBound(Problem& problem, Incumbents& incumbents);

  void advance(Work work, std::size_t memory) override;
  // From its first turn on. It gets stronger as the search goes.
  const RootBound& root() const { return root_; }
  bool has_left_root() const { return standing_.outcome.nodes > 1; }
  // On the cost of the solutions that it has yet to rule out.
  double bound() const { return branches_.empty() ? bound_ : branches_[0].bound; }

 private:
  // One whose option has been taken, and is still to be excluded.
  struct Branch {
    PartialSolution::Mark mark;
    Word option;
    double bound;
  };
  enum class Node : std::uint8_t { fresh, solving, closed };

  void set_up(std::size_t memory);
  double ceiling() const { return incumbents_.rounded_ceiling(); }
  double price(std::span<const double> prices);
  void visit(Work work);
  void backtrack();
  bool is_fractional(Word variable) const;
  void offer(std::span<const Word> options);
  void offer_if_whole();
  bool fix_by_reduced_costs(double bound);
  Word branching_option() const;

  Problem& problem_;
  Incumbents& incumbents_;
  std::optional<LinearSystem> system_;
  std::optional<PartialSolution> left_;
  std::optional<Simplex> simplex_;  // Unless its inverse would not fit.
  std::vector<double> prices_;      // For want of its own.
  std::vector<double> costs_;
  std::vector<double> reduced_;
  std::vector<Word> scratch_;
  std::vector<Branch> branches_;
  RootBound root_;
  Node node_ = Node::fresh;
  double bound_ = -HUGE_VAL;  // Of the node.
  Work own_work_ = 0;
};

}  // namespace pips::cheapest
