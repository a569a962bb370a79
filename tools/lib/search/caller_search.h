#pragma once

#include "backends/diagram/diagram.h"
#include "pips/search.h"
#include "tools/lib/search/run.h"

namespace pips {

// One search with a caller's settings. It runs their passes when it is made, and throws Unfinished for no answer.
class CallerSearch {
 public:
  CallerSearch(Module module, Task task, const SearchSettings& settings);

  const Module& module() const { return module_; }
  // An exception from the sink ends the search and is thrown from here, whichever thread it came up on.
  Answer run(const Sink& sink = {}) const;
  Diagram diagram() const;

 private:
  Request request_;
  Backend backend_;
  Module module_;
};

}  // namespace pips
