#pragma once

#include <vector>

#include "ir/puzzle.h"
#include "tools/construct/dice.h"

namespace pips {

// The cells of a connected board that the dominoes can tile, with arms and holes, and mirrored about half the time.
std::vector<Cell> random_shape(int dominoes, Dice& dice);

}  // namespace pips
