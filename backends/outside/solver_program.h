#pragma once

#include <optional>
#include <string>

#include "backends/outside/program.h"
#include "backends/search.h"
#include "ir/module.h"

// Solvers that speak the protocol in docs/backends.md: a dump in, and a line out for each result.
namespace pips {

// Checks each solution that it is given. Throws an InputError if the program fails or breaks the protocol.
Outcome search_with_program(const Program& program, const Module& module, const Request& request);

// What the program says that it is, or "unknown". Nothing if it cannot be started.
std::optional<std::string> version_of_program(const Program& program);

}  // namespace pips
