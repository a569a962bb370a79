#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "ir/module.h"

namespace pips {

class PassContext;

// A pass keeps the set of solutions, whatever ran before it and however often it runs.
struct Pass {
  std::string_view name;
  std::string_view summary;
  void (*run)(PassContext&);
  bool needs_board = true;
};

std::span<const Pass> all_passes();

struct Reason;

struct Removal {
  OptionId option;
  const Pass* pass;
  std::shared_ptr<const Reason> reason;  // One fact often rules out many options.
};

}  // namespace pips
