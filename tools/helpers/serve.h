#pragma once

#include <string>

#include "backends/search.h"
#include "ir/cover.h"

namespace pips {

// The whole of `main` for an engine that pips runs as a child: the solver's side of the protocol in docs/backends.md.
// The engine need not look at Request::stop or Request::limit, since pips ends the process.
int serve(int argc, char** argv, const std::string& version, Outcome (*engine)(const Cover&, const Request&));

}  // namespace pips
