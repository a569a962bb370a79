#pragma once

#include "tools/construct/checkup.h"
#include "tools/driver/instance.h"
#include "tools/terminal/canvas.h"

// A checkup of the instance's puzzle, as `pips check` prints it.
namespace pips {

std::string checkup_text(const Instance& instance, const Checkup& checkup, TextStyle style);
std::string checkup_json(const Instance& instance, const Checkup& checkup);  // One line.

}  // namespace pips
