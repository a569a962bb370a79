#pragma once

#include <functional>
#include <random>

#include "backends/frontier/sweep.h"

namespace pips::frontier {

// What a layer ahead does with each state of the one before it.
struct Growth {
  double arrivals;
  double states;  // Fewer, if they merge even in a sample.
  Work work;
};

struct Probe {
  std::vector<Growth> layers;
  Work spent = 0;
  Count solutions;  // The sample keeps its states' true ways, so there are at least so many.
};

// Knuth's estimate of a search tree, from a sweep that keeps a uniform sample of each layer. It starts at a layer and
// goes on to the last that the sample reaches. `see` is shown each.
Probe probe(Spec& spec, const Layer& top, std::size_t width, const Request& request, std::minstd_rand& random,
            const std::function<void(const Layer&)>& see = {});

// So many of the states, or all, evenly spaced from a random start.
Layer sample_of(const Layer& layer, std::size_t width, std::minstd_rand& random);

}  // namespace pips::frontier
