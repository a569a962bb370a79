#include "backends/mccw/mccw.h"
#include "ir/unweight.h"

namespace pips {

Outcome search_mcc(const Cover& cover, const Request& request) {
  UnweightedCover plain;
  try {
    const StopScope scope(request.stop);
    plain = unweight(cover);
  } catch (const Stopped&) {
    return {};
  }
  std::vector<OptionId> original;
  const auto map_back = [&](std::span<const OptionId> options) -> const std::vector<OptionId>& {
    original.clear();
    for (const OptionId option : options)
      if (option < plain.origin.size()) original.push_back(plain.origin[option]);
    return original;
  };
  Request inner = request;
  inner.tree = nullptr;
  inner.sink = [&](std::span<const OptionId> options) { return request.sink(map_back(options)); };
  Outcome outcome = search_mccw(plain.cover, inner);
  outcome.solution = map_back(outcome.solution);
  return outcome;
}

}  // namespace pips
