#pragma once

#include <functional>
#include <string>

#include "pips/search.h"

namespace pips {

// For Query::on_progress. Once a search has run for half a second, it keeps a line on the terminal up to date: the
// share done, the solutions and the time left. It also sends on any output that is waiting in the buffer.
std::function<void(const Progress&)> progress_reporter(std::string name);

}  // namespace pips
