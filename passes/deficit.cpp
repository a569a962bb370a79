#include "passes/passes.h"

namespace pips {
namespace {

void add_deficit(PassContext& context, const Zone& zone, ItemRole role) {
  const int top = context.board().top();
  if (zone.bounds.low <= 0 || zone.cells.size() < 2) return;
  const std::int64_t allowed = std::ssize(zone.cells) * top - zone.bounds.low;
  context.add_implied_item(role, zone.cells, {0, allowed}, [top](CellId, int value) { return top - value; });
}

}  // namespace

// An engine notices at once when an option is too heavy, but learns only late that a total has stayed too light.
// n cells total at least t exactly when their shortfalls from the top value total at most n * top - t, and that is
// an upper bound. A region of one cell has no "late", so it gets none.
void add_deficits(PassContext& context) {
  for (const Zone& zone : context.zones()) {
    if (zone.region) {
      add_deficit(context, zone, {ItemRole::Type::deficit, static_cast<int>(*zone.region)});
    } else if (context.module().find_item({ItemRole::Type::residual})) {
      add_deficit(context, zone, {ItemRole::Type::residual_deficit});
    }
  }
}

}  // namespace pips
