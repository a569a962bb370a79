#pragma once

#include "pips/generate.h"
#include "tools/lib/generate/givens.h"
#include "tools/lib/search/budget.h"

// Every planted solution that the givens allow, as one exact cover problem. Unlike a Planter, this gives proofs.
namespace pips {

// These throw Stopped. The list is of all of them if it is shorter than `limit`, and then its order is fixed.
std::optional<Planted> first_planting(const Givens& givens, const Budget& budget);
std::vector<Planted> list_plantings(const Givens& givens, std::size_t limit, const Budget& budget);

// For givens that allow none, on a board that can be tiled. It opens one part after another for as long as that stays
// so, and what is left conflicts. If it is stopped, that is more parts than need be.
Conflict find_conflict(const Givens& givens, const Budget& budget);

}  // namespace pips
