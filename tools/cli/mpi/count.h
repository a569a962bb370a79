#pragma once

#include "pips/cluster.h"
#include "tools/cli/mpi/communicator.h"

// One count, shared among the ranks. All of them search, and rank 0 also hands out the parts.
namespace pips::mpi {

// On rank 0. Throws an InputError if any rank fails, once all have stopped.
Outcome lead_count(const Communicator& world, const std::string& dump, SearchSettings settings,
                   const StopCondition& stop);

// On every other rank, with the dump that lead_count sent. The backend and the threads are the same as there.
void join_count(const Communicator& world, std::string_view dump, SearchSettings settings);

}  // namespace pips::mpi
