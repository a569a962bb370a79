#pragma once

#include <functional>

#include "tools/lib/analyze/labels.h"
#include "tools/lib/search/ask.h"

// How work on the diagram keeps within a memory budget and stays exact: what does not fit is split by how often a
// solution carries some label, so no class is ever cut in two.
namespace pips {

// Calls `attempt(part, one_class)` with all the solutions and, wherever it returns false, with smaller parts of them.
// `one_class` says that the part cannot be split, so the attempt must succeed.
using PartAttempt = std::function<bool(const Cover& part, bool one_class)>;
void split_until_done(const Labels& labels, const Budget& budget, const PartAttempt& attempt);

// Visits diagrams that between them hold each of a puzzle's solutions once: just one, unless memory is short.
void for_each_diagram(const Module& module, const Budget& budget, const std::function<void(const Diagram&)>& visit);

}  // namespace pips
