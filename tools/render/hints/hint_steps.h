#pragma once

#include "tools/render/hints/hint.h"
#include "tools/render/hints/narration.h"

namespace pips {

// Deals a lesson's remarks out over the four steps of a hint, and sets its value.
void add_steps(Hint& hint, const Lesson& lesson, const std::vector<Remark>& remarks, const Layout& layout);

}  // namespace pips
