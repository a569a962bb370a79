#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tools/cli/common_flags.h"

namespace pips {

// One instance's turn in a batch.
struct Job {
  const Instance& instance;
  SearchSettings settings;   // With its share of threads and memory.
  bool lone;                 // It is the batch's only instance.
  bool first;                // It is the first instance of the first file.
  std::string* held_output;  // Where its output waits, if other jobs are running.

  void print(std::string_view text) const;
  // With the progress line and the log. If it is stopped, the answer is the partial one.
  Answer search(Query query) const;
};

enum class Schedule : std::uint8_t {
  parallel,    // Jobs may run at the same time, once the batch has proved long. Their output keeps its order.
  one_by_one,  // On the calling thread, printing as they go.
};

// Runs the work on every instance of every input. What a file or a job throws is reported with its name, and the
// others still run. Returns the status to exit with.
ExitStatus run_batch(const CommonFlags& flags, const std::function<ExitStatus(Job&)>& work,
                     Schedule schedule = Schedule::parallel);

// For a command that takes one file, with at least one instance and at most `most`, or with exactly one. Both throw an
// InputError that names the file, and that ends with `other_way` if there are too many.
std::vector<Instance> read_one_file(const CommonFlags& flags, std::size_t most, std::string_view other_way = "");
Instance read_one_instance(const CommonFlags& flags, std::string_view other_way = "");
// The same, if it must be a Pips puzzle.
Instance read_one_puzzle(const CommonFlags& flags, std::string_view other_way = "");

// `stopped` for a search that was, and otherwise `answered`.
ExitStatus exit_status_of(Status status);

}  // namespace pips
