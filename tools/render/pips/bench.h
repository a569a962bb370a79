#pragma once

#include <memory>
#include <string>
#include <vector>

#include "pips/instance.h"

// Timing backends and pass lists side by side, as `pips bench` does.
namespace pips {

struct Race;

struct BenchPlan {
  Task task = Task::first;
  unsigned repeat = 3;                        // The best of so many runs is kept.
  std::vector<std::string> backends{"auto"};  // `all` stands for those that are installed.
  std::vector<std::string> pass_lists{"default"};
  bool ablate = false;  // Add the passes of the one list one at a time, on the one backend.
};

// What came of one instance.
struct BenchRun {
  std::vector<std::string> faults;  // Errors of backends, and answers that cannot both be right.
  bool unfinished = false;          // Some backend gave no answer.
  std::string json;                 // A line for each backend and pass list.
};

class Bench {
 public:
  // The settings are for each timed search, but for their backend and passes. Throws an InputError for a name that is
  // unknown or not installed.
  explicit Bench(const BenchPlan& plan, const SearchSettings& settings = {});
  ~Bench();

  BenchRun run(const Instance& instance);
  std::size_t run_count() const;

  // Of all runs so far, of which there must be one.
  std::string table() const;
  std::string csv() const;
  std::string json() const;
  std::string html() const;

 private:
  std::unique_ptr<Race> race_;
  bool ablate_;
};

// Which backends are installed, and how to get the rest: as a table, or as a line of JSON each.
std::string backend_list();
std::string backend_list_json();

}  // namespace pips
