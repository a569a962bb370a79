#pragma once

#include "backends/collector.h"
#include "ir/export/exporters.h"
#include "ir/export/pseudo_boolean.h"
#include "pips/search.h"

// For a solver that pips runs as a child process; docs/backends.md has the protocol.
namespace pips {

// It hands each solution to a Collector. It need not look at Request::stop or Request::limit, since pips ends the
// process. write_smt2 and encode_pseudo_boolean give the cover as other solvers take it.
using Engine = Outcome (*)(const Cover& cover, const Request& request);

// Runs the engine on a dump, and hands `say` each line of the answer. That returns whether it could be written.
void answer_dump(std::string_view dump, Task task, unsigned threads, Engine engine, bool (*say)(const std::string&));

}  // namespace pips
