#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "ir/module.h"

// An instance in other tools' formats. Each has exactly the instance's solutions, so their counts can be compared.
namespace pips {

// Knuth's dialect, after `unweight`: names of at most 8 characters, colors of one, and upper bounds of at least 1.
// An item cost[0:] becomes the costs of DLX5.
std::string write_dlx(const Module& module);

// In these four, variable N is the Nth live option, from 1, and any variables past the options are decided by them.
std::string write_cnf(const Cover& cover);
std::string write_lp(const Module& module);  // It minimizes the weight on the item `cost`, if there is one.
std::string write_opb(const Cover& cover);
std::string write_smt2(const Cover& cover);  // With Z3's pseudo-Boolean operators.

enum class MiniZincModel : std::uint8_t {
  centers,  // A domino, a direction and a flip for each black cell of the checkerboard.
  grid,     // A domino half for each cell, with its twin next to it.
};

// Both models number cells from 1 in reading order, and show `pips` and `twin`: each cell's value, and the cell with
// its domino's other half. Of the cover, they take only which placements are left. Throws an InputError if there is
// no board.
std::string write_minizinc(const Module& module, MiniZincModel model);

struct ExportFormat {
  std::string_view name;
  std::string_view extension;
  std::string (*write)(const Module&);  // Throws an InputError if the format cannot hold the module.
};

std::span<const ExportFormat> all_export_formats();

}  // namespace pips
