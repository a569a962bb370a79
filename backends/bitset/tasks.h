#pragma once

#include "backends/bitset/matrix.h"
#include "backends/diagram/diagram.h"

// Each task's schedule of attempts, on a built matrix.
namespace pips::bitset {

Outcome find_first(const Matrix& matrix, const Request& request);
Outcome count_all(const Matrix& matrix, const Request& request);
Outcome enumerate_all(const Matrix& matrix, const Request& request);
std::optional<Diagram> record_all(const Matrix& matrix, const StopCondition& stop, std::size_t memory,
                                  std::size_t option_id_count);

}  // namespace pips::bitset
