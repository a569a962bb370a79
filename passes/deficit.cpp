#include "passes/passes.h"

namespace pips {

// An engine notices at once when an option is too heavy, but learns only late that a total has stayed too light.
// n cells total at least t exactly when their shortfalls from the top value total at most n * top - t, and that is
// an upper bound. A region of one cell has no "late", so it gets none.
void add_deficits(PassContext& context) {
  using Role = ItemRole::Type;
  const int top = context.board().top();
  for (const Zone& zone : context.zones()) {
    if (zone.bounds.low <= 0 || zone.cells.size() < 2) continue;
    if (!zone.region && !context.module().find_item({Role::residual})) continue;
    const ItemRole role =
        zone.region ? ItemRole{Role::deficit, static_cast<int>(*zone.region)} : ItemRole{Role::residual_deficit};
    const std::int64_t allowed = std::ssize(zone.cells) * top - zone.bounds.low;
    context.add_implied_item(role, zone.cells, {0, allowed}, [top](CellId, int value) { return top - value; });
  }
}

}  // namespace pips
