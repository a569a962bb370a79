#include "backends/registry.h"

#include "backends/auto/auto.h"
#include "backends/reference/reference.h"
#include "ir/nearest_name.h"

namespace pips {
namespace {

// An engine that knows nothing of Pips sees only the cover.
template <auto engine>
Outcome on_cover(const Module& module, const Request& request) {
  return engine(module.cover, request);
}

}  // namespace

const std::vector<Backend>& all_backends() {
  static const std::vector<Backend> backends{
      {"auto", "the fastest built-in engine for the instance's shape", on_cover<search>},
      {"reference", "the plainest possible search, to test the others against", on_cover<search_reference>},
  };
  return backends;
}

Backend find_backend(std::string_view name) { return find_named(all_backends(), name, "backend"); }

}  // namespace pips
