#pragma once

#include <memory>

#include "ir/module.h"

namespace pips {

// A valid puzzle as a cover with the same solutions, one to one. Nothing is pruned: that is the passes' job.
Module lower(std::shared_ptr<const Puzzle> puzzle);
Module lower(Puzzle puzzle);

}  // namespace pips
