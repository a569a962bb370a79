#include "ir/support/huge_pages.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <memory>

namespace pips {

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#if defined(MADV_HUGEPAGE) && !defined(__EMSCRIPTEN__)
  // The advice covers the block's first page too, since a mapping that it split in two could not be extended in place.
  const std::size_t into_page = reinterpret_cast<std::uintptr_t>(block) % sysconf(_SC_PAGESIZE);
  madvise(static_cast<char*>(block) - into_page, bytes + into_page, MADV_HUGEPAGE);
#endif
}

void release_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifndef __EMSCRIPTEN__
  constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;
  if (std::align(kHugePageBytes, kHugePageBytes, block, bytes) != nullptr)
    madvise(block, bytes / kHugePageBytes * kHugePageBytes, MADV_DONTNEED);
#endif
}

}  // namespace pips
