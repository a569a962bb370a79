#pragma once

#include <string>
#include <vector>

#include "pips/json.h"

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

// What `opt --list-passes` prints: every pass with its summary and every named list, or a line of JSON for each pass.
std::string describe_all_passes();
std::string all_passes_json();

void write_cell_fates(JsonWriter& json, const Instance& instance, Cell cell, const SearchSettings& settings);
// For the first cell of the option that has this number in the dump.
void write_cell_fates(JsonWriter& json, const Instance& instance, const std::string& option,
                      const SearchSettings& settings);

}  // namespace pips
