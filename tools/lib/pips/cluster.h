#pragma once

#include "pips/instance.h"

// One count, shared among processes, as pips-mpi does it.
namespace pips {

// As `search` counts, but `count` takes the backend's place. It gets the dump that the passes leave, and when to stop.
Answer count_elsewhere(const Instance& instance, const SearchSettings& settings,
                       const std::function<Outcome(const std::string& dump, const StopCondition& stop)>& count);

// One process's share of that dump: the parts whose numbers `next_part` gives it, from a counter that starts at 0 and
// that all the processes share. All have the same backend and threads. If it is stopped, its status says so.
Outcome count_parts(std::string_view dump, std::uint64_t processes, std::function<std::uint64_t()> next_part,
                    const SearchSettings& settings, std::function<void(const Progress&)> on_progress = {});

}  // namespace pips
