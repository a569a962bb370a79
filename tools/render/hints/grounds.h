#pragma once

#include <span>
#include <string>

#include "tools/lib/hints/restate.h"

namespace pips {

// The clause before the "so" of an argument about values.
struct Grounds {
  std::string full;
  std::string veiled{};  // Set where the full words would give away the value that follows.
};

// The inference has been restated from the premises.
Grounds grounds_of(const Glance& glance, const Inference& inference, std::span<const Shows> premises);

}  // namespace pips
