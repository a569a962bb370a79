#pragma once

#include <optional>
#include <string>

#include "ir/module.h"

namespace pips {

struct Fault {
  std::string cause;
  std::optional<OptionId> option{};  // The one at fault, unless the items are.
};

// The first invariant of Cover or Module that does not hold, if any. It does no search.
std::optional<Fault> verify(const Module& module);

// "option 17: cause"
std::string describe(const Fault& fault);

}  // namespace pips
