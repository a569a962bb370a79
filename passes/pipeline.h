#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "passes/pass.h"

namespace pips {

// Passes that run once each in order or, if repeated, again and again until a whole round changes nothing.
struct Stage {
  std::vector<const Pass*> passes;
  bool repeated = false;
  bool optional = false;  // Its Pips passes are skipped on a bare cover, where otherwise they are an error.
};

using Pipeline = std::vector<Stage>;

// What the search will be asked for. More pruning pays when it must look at every solution.
enum class Goal : std::uint8_t { one_solution, all_solutions };

// Reads a comma-separated list of passes, named lists (`none`, `classic`, `default`) and `repeat:a+b+c`.
// Any other name goes to `find_other`, and throws an InputError if that gives no pass.
using PassFinder = const Pass* (*)(std::string_view name);
Pipeline parse_pipeline(std::string_view list, Goal goal = Goal::all_solutions, PassFinder find_other = nullptr);

// For those who watch a run. What is left unset costs nothing.
struct PassHooks {
  std::function<void(const Pass&, const Module&)> before{};
  std::function<void(const Pass&, const Module&)> after{};
  std::vector<Removal>* removals = nullptr;  // Gets every removal, in order, with its reason.
  const OptionSet* only = nullptr;           // Or those of just these options.
};

// Returns whether anything changed. Throws an InputError if a pass needs a board and the module has none, and
// Stopped once the thread's StopScope says so, which leaves the module unfit for use.
bool run_passes(Module& module, const Pipeline& pipeline, const PassHooks& hooks = {});

}  // namespace pips
