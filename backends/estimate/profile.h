#pragma once

#include <vector>

#include "backends/strategy.h"

namespace pips::estimation {

// What a sampled sweep met in each layer. Later runs use it to spend their states where those do the most good.
class Profile {
 public:
  // For the step from this depth. `loss` is the logarithm of the factor by which it shrank the effective sample size.
  void record(std::size_t depth, double states, Work work, double loss);
  void add(const Profile& other);

  // [depth]: what a run's width is multiplied by, so that it takes about as much work in all. Never empty, and the
  // last holds for all that are deeper. As in Neyman allocation, a layer gets more states if they are cheap, and if
  // few of them will turn out to matter.
  std::vector<double> widening() const;

 private:
  struct Layer {
    double states = 0;
    Work work = 0;
    double loss = 0;  // Times the states.
  };

  std::vector<Layer> layers_;
};

}  // namespace pips::estimation
