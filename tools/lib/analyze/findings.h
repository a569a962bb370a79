#pragma once

#include "pips/search.h"
#include "tools/lib/analyze/search_tree.h"
#include "tools/lib/analyze/trace.h"
#include "tools/lib/search/run.h"

namespace pips {

// All that a report shows of one instance. Each search may be a partial one.
struct Findings {
  Trace trace;
  Answer first{};
  Answer count{};
  SearchTree tree_before{};
  SearchTree tree_after{};
};

// The four searches share the time that the passes leave, and keep some back for drawing. With no deadline, each gets
// two seconds. Throws Stopped if the passes do not finish.
Findings investigate(const Instance& instance, const Pipeline& pipeline, std::size_t tree_nodes,
                     double timing_microseconds, const Budget& budget);

}  // namespace pips
