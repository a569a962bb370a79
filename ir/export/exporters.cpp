#include "ir/export/exporters.h"

#include "ir/dump.h"

namespace pips {

std::span<const ExportFormat> all_export_formats() {
  static constexpr ExportFormat kFormats[]{
      {"mccw", "mccw", print_dump},
      {"dlx", "dlx", write_dlx},
      {"cnf", "cnf", [](const Module& module) { return write_cnf(module.cover); }},
      {"lp", "lp", write_lp},
      {"opb", "opb", [](const Module& module) { return write_opb(module.cover); }},
      {"smt2", "smt2", [](const Module& module) { return write_smt2(module.cover); }},
      {"minizinc", "mzn", [](const Module& module) { return write_minizinc(module, MiniZincModel::centers); }},
      {"minizinc-grid", "mzn", [](const Module& module) { return write_minizinc(module, MiniZincModel::grid); }},
  };
  return kFormats;
}

}  // namespace pips
