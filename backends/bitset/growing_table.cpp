#include "backends/bitset/growing_table.h"

#include <tuple>

#include "backends/bitset/huge_pages.h"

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
  ask_for_huge_pages(words, size * sizeof(std::uint64_t));
}

}  // namespace pips::bitset
