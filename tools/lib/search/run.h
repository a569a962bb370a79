#pragma once

#include <exception>
#include <span>
#include <string_view>

#include "backends/registry.h"
#include "ir/checker.h"
#include "ir/support/json_writer.h"
#include "passes/pipeline.h"
#include "tools/lib/search/instance.h"
#include "tools/lib/search/timing.h"

// From an instance to a checked answer.
namespace pips {

struct Compiled {
  Module module;
  double compile_us;           // Lowering and passes.
  bool may_be_edited = false;  // It is from a dump, whose added items may rule out solutions of its board.
};

Compiled compile(const Instance& instance, const Pipeline& pipeline, const PassHooks& hooks = {});

// Holds solutions against the puzzle itself or, where there is none, against the cover.
class SolutionChecker {
 public:
  explicit SolutionChecker(const Module& module);

  // Throws a std::logic_error if the options are no solution. Returns the dominoes' places, or nothing for a bare
  // cover, valid until the next call.
  const Solution& check(std::span<const OptionId> options);

 private:
  const Module& module_;
  std::optional<Checker> checker_;
  Solution solution_;
};

struct Answer {
  Outcome outcome;
  double search_us;
  bool has_solution = false;  // The task was `first`, and outcome.solution has been checked.
  Solution solution{};        // The same as the places of the dominoes, if it is of a puzzle.
};

// Runs the backend and checks a first solution; a sink checks its own. Throws an InputError if the backend needs a
// board and there is none.
Answer run_backend(const Module& module, const Backend& backend, const Request& request);
// The same, and right for an edited dump on a backend that reads only the board: its solutions are sifted.
Answer run_backend(const Compiled& compiled, const Backend& backend, const Request& request);

// A sink may run on one of an engine's threads, so it must not throw. This one keeps what `visit` throws in `failure`,
// for the caller to throw again, and ends the search.
template <class Visit>
Sink sink_keeping(std::exception_ptr& failure, Visit visit) {
  return [&failure, visit = std::move(visit)](std::span<const OptionId> options) {
    try {
      return visit(options);
    } catch (...) {
      failure = std::current_exception();
      return false;
    }
  };
}

// solved, unsolvable, limit or timeout.
std::string_view status_name(Status status);

// Writes the fields of a --json line, from `name` to any `solution`, into an open object.
void write_answer(JsonWriter& json, const Instance& instance, const Compiled& compiled, std::string_view backend,
                  const Answer& answer);

}  // namespace pips
