#include "backends/bitset/growing_table.h"

#include <tuple>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pips::bitset {

GrowingTable GrowingTable::zeroed(std::size_t size) {
  GrowingTable table;
  if (void* words = std::calloc(size, sizeof(std::uint64_t))) table.adopt(words, size);
  return table;
}

bool GrowingTable::extend_to(std::size_t size) {
  void* words = std::realloc(words_.get(), size * sizeof(std::uint64_t));
  if (words != nullptr) adopt(words, size);
  return words != nullptr;
}

void GrowingTable::adopt(void* words, std::size_t size) {
  std::ignore = words_.release();
  words_.reset(static_cast<std::uint64_t*>(words));
  size_ = size;
#ifdef MADV_HUGEPAGE
  // Lookups land anywhere, so with small pages nearly each would miss the TLB as well. The advice covers the block's
  // first page too, since a mapping that it split in two could not be extended in place.
  constexpr std::size_t kPage = 4096;
  constexpr std::size_t kWorthIt = std::size_t{4} << 20;
  const std::size_t into_page = reinterpret_cast<std::uintptr_t>(words) % kPage;
  const std::size_t bytes = size * sizeof(std::uint64_t);
  if (bytes >= kWorthIt) madvise(static_cast<char*>(words) - into_page, bytes + into_page, MADV_HUGEPAGE);
#endif
}

}  // namespace pips::bitset
