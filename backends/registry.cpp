#include "backends/registry.h"

#include "backends/auto/auto.h"
#include "backends/backtrack/backtrack.h"
#include "backends/mccw/mccw.h"
#include "backends/outside/child_process.h"
#include "backends/outside/minizinc.h"
#include "backends/outside/solver_program.h"
#include "backends/reference/reference.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/nearest_name.h"

namespace pips {
namespace {

// An engine that knows nothing of Pips sees only the cover.
template <auto engine>
Outcome on_cover(const Module& module, const Request& request) {
  return engine(module.cover, request);
}

template <class Engine>
Backend on_board(const std::string& name, const std::string& summary, Engine engine) {
  const auto search = [name, engine](const Module& module, const Request& request) {
    if (!module.board) throw InputError("the backend " + name + " needs a Pips puzzle, not a bare cover");
    return engine(module, request);
  };
  return {.name = name, .summary = summary, .search = search, .needs_board = true};
}

Backend backtrack_backend(const std::string& name, const std::string& summary) {
  const std::size_t colon = name.find(':');
  const auto style = colon == std::string::npos ? BacktrackStyle{} : parse_backtrack_style(name.substr(colon + 1));
  return on_board(name, summary, [style](const Module& module, const Request& request) {
    return search_backtrack(module, request, style);
  });
}

#ifndef __EMSCRIPTEN__  // A browser has no child processes.
std::string how_to_install(std::string_view what) {
  return format("run tools/install-solvers.sh in the source tree, which installs {}", what);
}

// The helper is looked for only when it is needed, so that the table costs other runs nothing.
Backend helper_backend(const std::string& name, const std::string& summary, const std::string& how_to_get) {
  const auto search = [name, how_to_get](const Module& module, const Request& request) {
    const auto helper = find_helper("pips-" + name);
    if (!helper) throw InputError(format("the backend {} is not installed: {}", name, how_to_get));
    return search_with_program({*helper}, module, request);
  };
  const auto version = [name] {
    const auto helper = find_helper("pips-" + name);
    return helper ? version_of_program({*helper}) : std::nullopt;
  };
  return {.name = name, .summary = summary, .search = search, .outside = OutsideSolver{version, how_to_get}};
}

Backend minizinc_backend(const std::string& name, const std::string& summary, MiniZincModel model) {
  Backend backend = on_board(name, summary, [model](const Module& module, const Request& request) {
    return search_minizinc(module, request, model);
  });
  backend.outside = {minizinc_version, how_to_install("Debian's minizinc")};
  return backend;
}

Backend exec_backend(std::string_view name) {
  const Program program = parse_program(name.substr(name.find(':') + 1));
  return {.name = std::string(name),
          .summary = "a solver that speaks the protocol in docs/backends.md",
          .search = [program](const Module& module,
                              const Request& request) { return search_with_program(program, module, request); },
          .outside =
              OutsideSolver{[program] { return version_of_program(program); }, "give the path of an executable file"}};
}
#endif

}  // namespace

const std::vector<Backend>& all_backends() {
  static const std::vector<Backend> backends{
      {.name = "auto",
       .summary = "the built-in engines, competing on measured work",
       .search = on_cover<search>,
       .can_split = true},
      {.name = "bitset",
       .summary = "bit-parallel search that solves equal states once",
       .search = on_cover<search_bitset>,
       .can_split = true},
      {.name = "frontier",
       .summary = "breadth-first search that merges equal states",
       .search = on_cover<search_frontier>,
       .can_split = true},
      {.name = "cdcl", .summary = "conflict-driven clause learning", .search = on_cover<search_cdcl>},
      {.name = "mccw",
       .summary = "dancing links: Algorithm M with colors, multiplicities and weights",
       .search = on_cover<search_mccw>,
       .shows_tree = true,
       .can_split = true},
      {.name = "mcc",
       .summary = "the same without weights, which extra items and options spell out",
       .search = on_cover<search_mcc>,
       .can_split = true},
      backtrack_backend("backtrack", "direct search on the board, from the first open cell"),
      backtrack_backend("backtrack:fewest", "the same from the cell with the fewest moves"),
      backtrack_backend("backtrack:region+forward+order", "the same by region, looking ahead, heavy dominoes first"),
      {"reference", "the plainest possible search, to test the others against", on_cover<search_reference>},
#ifndef __EMSCRIPTEN__
      helper_backend("z3", "Z3, on pseudo-Boolean constraints", how_to_install("Debian's libz3-dev")),
      helper_backend("cpsat", "OR-Tools' CP-SAT, on the same constraints", how_to_install("conda-forge's libortools")),
      minizinc_backend("minizinc-centers", "Gecode, with a domino, direction and flip for each black cell",
                       MiniZincModel::centers),
      minizinc_backend("minizinc-grid", "Gecode, with a domino half for each cell", MiniZincModel::grid),
#endif
  };
  return backends;
}

Backend find_backend(std::string_view name) {
  if (name.starts_with("backtrack:")) return backtrack_backend(std::string(name), "direct search on the board");
#ifndef __EMSCRIPTEN__
  if (name.starts_with("exec:")) return exec_backend(name);
#endif
  return find_named(all_backends(), name, "backend");
}

Backend find_splitting_backend(std::string_view name) {
  Backend backend = find_backend(name);
  if (backend.can_split) return backend;
  std::string able;
  for (const Backend& other : all_backends())
    if (other.can_split) able += (able.empty() ? "" : ", ") + other.name;
  throw InputError(format("the backend {} cannot split its search; these can: {}", backend.name, able));
}

}  // namespace pips
