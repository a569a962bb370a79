#pragma once

#include "backends/registry.h"
#include "ir/checker.h"
#include "passes/pipeline.h"
#include "pips/search.h"
#include "tools/lib/search/budget.h"
#include "tools/lib/search/instance.h"

// The steps of pips::search, for the parts of the library that take them one at a time.
namespace pips {

// What is searched. With a module, solutions are held against its puzzle, if it has one.
struct Searched {
  Searched(const Cover& bare) : cover(bare) {}
  Searched(const Module& whole) : cover(whole.cover), module(&whole) {}

  const Cover& cover;
  const Module* module = nullptr;
};

// Holds solutions against the puzzle itself or, where there is none, against the cover.
class SolutionChecker {
 public:
  explicit SolutionChecker(Searched searched);

  // Throws a std::logic_error if the options are no solution. Returns the dominoes' places, or nothing for a bare
  // cover, valid until the next call.
  const Solution& check(std::span<const OptionId> options);

 private:
  Searched searched_;
  std::optional<Checker> checker_;
  Solution solution_;
};

// Every search goes through here. Any backend but the default, `auto`, needs a module. Throws StoppedSearch, and
// whatever the visitor throws, on any thread.
Answer run_search(Searched searched, const Query& query, const Budget& budget, const Backend* backend = nullptr);

// The list `default` depends on the task.
Pipeline pipeline_for(Task task, std::string_view pass_list);
const Pipeline& default_pipeline(Task task);

// Lowers and runs the passes, within the caller's CallBudget. Of the settings it takes only `on_pass`.
Module compile(const Instance& instance, const Pipeline& pipeline, const SearchSettings& settings = {});

// The instance, with what the passes have made of it as its cover.
Instance with_module(Instance instance, Module module);

// Compiles, and has `work` search. Adds the figures of compiling to its answer or, if it is stopped, to the partial
// one.
Answer compile_and(const Instance& instance, const Pipeline& pipeline, const SearchSettings& settings,
                   const std::function<Answer(const Module&, const Budget&)>& work);

// With passes and a backend that have no name, in place of the settings'.
Answer search(const Instance& instance, const Query& query, const SearchSettings& settings, const Pipeline& pipeline,
              const Backend& backend);

}  // namespace pips
