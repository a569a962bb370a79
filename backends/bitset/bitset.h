#pragma once

#include <span>

#include "backends/bitset/matrix.h"
#include "backends/search.h"

namespace pips {

// The bit-parallel engine. Throws an InputError if the matrix would not fit even without the forced options.
Outcome search_bitset(const Cover& cover, const Request& request);

namespace bitset {

// Those that this CPU can run, the fastest first. All make the same choices.
std::span<const Kernel* const> usable_kernels();

// Laid out for the request, and for the fastest kernel unless another is given.
Matrix lay_out(const Cover& cover, const Request& request, const Kernel& kernel = *usable_kernels().front());

// On a matrix that fits and is not built yet.
Outcome search(Matrix& matrix, const Request& request);

// For a cover whose matrix does not fit: takes the options that are forced from the start, and searches what is left.
Outcome search_past_forced(const Cover& cover, const Request& request);

}  // namespace bitset
}  // namespace pips
