#include "backends/registry.h"

#include "backends/auto/auto.h"
#include "backends/backtrack/backtrack.h"
#include "backends/bitset/bitset.h"
#include "backends/mccw/mccw.h"
#include "backends/reference/reference.h"
#include "ir/error.h"
#include "ir/nearest_name.h"

namespace pips {
namespace {

// An engine that knows nothing of Pips sees only the cover.
template <auto engine>
Outcome on_cover(const Module& module, const Request& request) {
  return engine(module.cover, request);
}

template <class Engine>
Backend on_board(const std::string& name, std::string summary, Engine engine) {
  const auto search = [name, engine](const Module& module, const Request& request) {
    if (!module.board) throw InputError("the backend " + name + " models a board, and a bare cover has none");
    return engine(*module.board, request);
  };
  return {.name = name, .summary = std::move(summary), .search = search, .needs_board = true};
}

Backend backtrack_backend(const std::string& name, std::string summary) {
  const std::size_t colon = name.find(':');
  const auto style = colon == std::string::npos ? BacktrackStyle{} : parse_backtrack_style(name.substr(colon + 1));
  return on_board(name, std::move(summary), [style](const Board& board, const Request& request) {
    return search_backtrack(board, request, style);
  });
}

}  // namespace

const std::vector<Backend>& all_backends() {
  static const std::vector<Backend> backends{
      {"auto", "the fastest built-in engine for the instance's shape", on_cover<search>},
      {"bitset", "bit-parallel search that caches what it has counted", on_cover<search_bitset>},
      {"mccw", "dancing links: Algorithm M with colors, multiplicities and weights", on_cover<search_mccw>, false,
       true},
      {"mcc", "the same without weights, which extra items and options spell out", on_cover<search_mcc>},
      backtrack_backend("backtrack", "direct search on the board, from the first open cell"),
      backtrack_backend("backtrack:fewest", "the same from the cell with the fewest moves"),
      backtrack_backend("backtrack:region+forward+order", "the same by region, looking ahead, heavy dominoes first"),
      {"reference", "the plainest possible search, to test the others against", on_cover<search_reference>},
  };
  return backends;
}

Backend find_backend(std::string_view name) {
  if (name.starts_with("backtrack:")) return backtrack_backend(std::string(name), "direct search on the board");
  return find_named(all_backends(), name, "backend");
}

}  // namespace pips
