#pragma once

#include "tools/play/hint.h"
#include "tools/play/tutor.h"

namespace pips {

// Deals a lesson out over the four steps of a hint, and sets its value.
void add_steps(Hint& hint, const Lesson& lesson, const Layout& layout);

}  // namespace pips
