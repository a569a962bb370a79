#pragma once

#include <string>

#include "pips/solver.h"

namespace pips {

// The whole of `main` for an engine that pips runs as a child: the solver's side of the protocol in docs/backends.md.
int serve(int argc, char** argv, const std::string& version, Engine engine);

}  // namespace pips
