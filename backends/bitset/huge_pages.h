#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pips::bitset {

inline void ask_for_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  // Lookups land anywhere, so with small pages nearly each would miss the TLB as well. The advice covers the block's
  // first page too, since a mapping that it split in two could not be extended in place.
  constexpr std::size_t kPage = 4096;
  constexpr std::size_t kWorthIt = std::size_t{4} << 20;
  const std::size_t into_page = reinterpret_cast<std::uintptr_t>(block) % kPage;
  if (bytes >= kWorthIt) madvise(static_cast<char*>(block) - into_page, bytes + into_page, MADV_HUGEPAGE);
#endif
}

}  // namespace pips::bitset
