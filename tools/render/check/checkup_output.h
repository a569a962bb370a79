#pragma once

#include "pips/check.h"
#include "tools/lib/search/instance.h"
#include "tools/render/terminal/canvas.h"

// A checkup of the instance's puzzle, as `pips check` prints it.
namespace pips {

std::string checkup_text(const Instance& instance, const Checkup& checkup, TextStyle style);
std::string checkup_json(const Instance& instance, const Checkup& checkup);  // One line.

}  // namespace pips
