#pragma once

#include <string>
#include <vector>

#include "pips/instance.h"

// What the passes do, and why.
namespace pips {

// Each is the flag of `pips opt` that has its name.
struct PassQuestions {
  bool stats = false;
  bool diff = false;
  bool verify_each = false;
  bool json = false;
  std::vector<std::string> print_after{};
  std::vector<std::string> why{};
};

struct PassAnswers {
  Instance after;       // As from run_passes.
  std::string dumps{};  // For `print_after`.
  std::string text{};   // For the others.
};

PassAnswers inspect_passes(const Instance& instance, const PassQuestions& asked, const SearchSettings& settings = {});

}  // namespace pips
