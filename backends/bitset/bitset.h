#pragma once

#include "backends/strategy.h"

// The bit-parallel engine: depth-first search on a dense matrix, with a cache of states.
namespace pips::bitset {

class Matrix;

// These take a matrix that fits, and build it when they first need it. For the task `first` the strategy restarts, in
// a way that depends on the seed.
std::unique_ptr<Strategy> finding_strategy(Matrix& matrix, const Request& request, unsigned seed);
std::unique_ptr<Strategy> counting_strategy(Matrix& matrix, const Request& request);
std::unique_ptr<Strategy> recording_strategy(Matrix& matrix, const Request& request);

// Packs the largest options first. For the task `first`.
std::unique_ptr<Strategy> largest_first_strategy(Matrix& matrix, const Problem& problem, unsigned seed);

// Hands out the solutions as it meets them.
Outcome stream(Matrix& matrix, const Request& request);

}  // namespace pips::bitset
