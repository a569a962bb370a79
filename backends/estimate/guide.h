#pragma once

#include "backends/estimate/scaling.h"
#include "backends/frontier/fields.h"
#include "backends/frontier/layer.h"

namespace pips::estimation {

// How likely the options that are still undecided are to finish a state of a fixed-order sweep, if they were taken at
// random by the scaling's odds. Each field of the state counts on its own, as a message does in belief propagation.
// The tilts alone cannot see that an item's chances are running out, or that a total is hard to make up.
class Guide {
 public:
  Guide(Problem& problem, const frontier::StaticOrder& order, const Scaling& scaling);

  // For each state that `step` has made, a positive number of at most 1. Returns the work that it took.
  Work weigh(std::size_t step, const frontier::Partition& partition, std::vector<double>& scores) const;

 private:
  // All chances are logarithms to base 2.
  struct FlagTerm {
    Word bit;
    float if_set;  // Over its being clear.
  };
  struct CounterTerm {
    Word bit;
    Word mask;
    Word table;  // Where its chances begin, by its value.
  };

  void add_flags(const frontier::Fields& fields, std::span<const double> shares);
  void add_counter(const frontier::Fields& fields, const frontier::Fields::Counter& counter, const Item& bounds,
                   std::span<const double> shares, double log_multiplier, double say);

  std::vector<std::vector<FlagTerm>> flags_;        // [step], by bit.
  std::vector<std::vector<CounterTerm>> counters_;  // [step]
  std::vector<float> tables_;
};

}  // namespace pips::estimation
