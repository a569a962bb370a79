#include "backends/support/growing_table.h"

#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace pips {

// Lookups land anywhere, so with small pages nearly each would miss the TLB as well. The advice covers the block's
// first page too, since a mapping that it split in two could not be extended in place.
void ask_for_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kLeastBytes = std::size_t{4} << 20;  // Two huge pages, so that one lies wholly inside.
  if (bytes < kLeastBytes) return;
  const std::size_t into_page = reinterpret_cast<std::uintptr_t>(block) % sysconf(_SC_PAGESIZE);
  madvise(static_cast<char*>(block) - into_page, bytes + into_page, MADV_HUGEPAGE);
#endif
}

}  // namespace pips
