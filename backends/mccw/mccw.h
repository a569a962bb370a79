#pragma once

#include "backends/strategy.h"

namespace pips {

// Knuth's Algorithm M on dancing links, with weights. Each thread uses memory in step with the cover. It honors
// Request::split, and tells Request::tree of its search, on one thread. A node is the root or a branch.
// Twins share their branches, unless there is a tree to tell.
Outcome search_mccw(const Cover& cover, const Request& request);

// The same search as a competitor, which only counts where the task is `enumerate`. Its hope of a first solution
// fades quickly, down to `least_hope`.
std::unique_ptr<Strategy> mccw_strategy(const Problem& problem, double least_hope = 0);
// For one node of it.
Work mccw_node_work(const Survey& survey);

// The same search with the weights spelled out by `unweight`.
Outcome search_mcc(const Cover& cover, const Request& request);

}  // namespace pips
