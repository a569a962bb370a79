#include "backends/auto/auto.h"

#include "backends/reference/reference.h"

namespace pips {

Outcome search(const Cover& cover, const Request& request) { return search_reference(cover, request); }

}  // namespace pips
