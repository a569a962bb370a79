#pragma once

#include "backends/support/linear_system.h"
#include "backends/support/partial_solution.h"

namespace pips::cheapest {

// The dual simplex method on a cover's linear relaxation, with steepest-edge pricing, a bound-flipping ratio test and
// an explicit inverse. Every variable has two bounds, so any basis is dual feasible, and the one that a node of the
// search leaves is the start for the next. Nothing that it says is trusted: see lagrangian.h.
//
// The variables are the options and then, for each constraint, its total.
class Simplex {
 public:
  enum class Result : std::uint8_t {
    paused,      // Call again.
    finished,    // At the optimum, past the cutoff, or in a cycle.
    infeasible,  // `ray` shows it.
  };

  static double bytes_for(const LinearSystem& system);
  // Solutions differ in cost by at least `unit`, which lets it break ties by far less.
  Simplex(const LinearSystem& system, std::span<const double> costs, double unit);

  void load(const PartialSolution& left);
  // Pivots at least once, and until it has spent so much in all.
  Result solve(double cutoff, Work until);

  std::span<const double> prices() const { return std::span(reduced_).subspan(options_); }
  std::span<const double> ray() const { return inverse_row_; }
  double value(Word variable) const { return variables_[variable].value; }
  std::span<const Word> basis() const { return basis_; }
  Work spent() const { return spent_; }

 private:
  struct Variable {
    double low = 0;
    double high = 0;
    double value = 0;
    bool basic = false;
  };
  // A variable's rate in the pivot row: how fast its reduced cost falls as the prices move.
  struct Rate {
    Word variable;
    double rate;
  };
  struct Breakpoint {
    double step;
    Rate at;
  };

  double* inverse_column(Word constraint) { return &inverse_[constraint * size_]; }
  void reset_basis();
  void price_variables();
  void move(Word variable, double value);
  void apply_moves();
  std::optional<Word> leaving_row() const;
  void compute_rates(Word row, double direction);
  std::optional<Rate> ratio_test(double infeasibility);
  void compute_column(Word variable);
  void update_inverse(Word row);

  const LinearSystem& system_;
  const std::size_t options_;
  const std::size_t size_;  // Of the basis.
  std::vector<double> costs_;
  std::vector<Variable> variables_;
  std::vector<double> reduced_;  // [variable]. Stale for an option that is not live.
  std::vector<Word> live_;
  std::vector<Word> taken_;
  std::size_t live_terms_ = 0;
  double objective_ = 0;

  std::vector<Word> basis_;      // [row]
  std::vector<double> inverse_;  // [constraint][row]
  std::vector<double> norms_;    // [row]: of the inverse's, squared.
  std::vector<double> shifts_;   // [constraint]: moves that the basic variables have yet to follow.
  std::size_t pivots_ = 0;       // Since the basis was reset.
  std::size_t pivots_at_load_ = 0;

  // Of the pivot at hand.
  std::vector<double> inverse_row_;
  std::vector<Word> row_support_;
  std::vector<double> column_;
  std::vector<Word> column_support_;
  std::vector<double> products_;  // [row]: of the inverse's rows with the pivot's.
  std::vector<double> sums_;      // [option], and all 0 between pivots.
  RawVector<Rate> rates_;
  RawVector<Breakpoint> breakpoints_;
  Work spent_ = 0;
};

}  // namespace pips::cheapest
