#pragma once

#include "ir/dump.h"
#include "ir/item_names.h"
#include "ir/support/format.h"
#include "ir/support/nearest_name.h"
#include "passes/pipeline.h"
#include "tools/lib/search/instance.h"

// What things are called, so that the library's errors and the words of tools/render agree.
namespace pips {

inline std::string name_of(Domino domino) { return format("{}-{}", domino.first, domino.second); }

// "6-5 on r2c3-r2c4" or, in a bare cover, "option 17".
inline std::string describe_option(const Module& module, OptionId option) {
  if (!module.board) return format("option {}", option_number(option));
  return name_of(*module.board, module.board->placement(option));
}

// Options as people know them: a puzzle's by their placements, and others by their entries and labels.
class OptionNames {
 public:
  explicit OptionNames(const Instance& instance) : module_(module_of(instance)), printer_(module_) {}

  const OptionSet& options() const { return module_.cover.options(); }
  std::string label(OptionId option) const {
    return module_.board ? describe_option(module_, option) : std::string(option_label(module_, option));
  }
  std::string in_full(OptionId option) const { return module_.board ? label(option) : printer_.labeled(option); }

 private:
  Module module_;
  DumpPrinter printer_;
};

// As parse_pipeline reads it, with the named lists spelled out.
std::string describe_pipeline(const Pipeline& pipeline);

}  // namespace pips
