#pragma once

#include "tools/lib/hints/hint.h"
#include "tools/lib/hints/tutor.h"

namespace pips {

// Deals a lesson out over the four steps of a hint, and sets its value.
void add_steps(Hint& hint, const Lesson& lesson, const Layout& layout);

}  // namespace pips
