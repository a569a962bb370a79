#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "ir/support/huge_pages.h"

namespace pips {

template <class Value>
struct RawAllocator : std::allocator<Value> {
  Value* allocate(std::size_t count) {
    Value* const block = std::allocator<Value>::allocate(count);
    if (count * sizeof(Value) >= std::size_t{16} << 20) prefer_huge_pages(block, count * sizeof(Value));
    return block;
  }

  template <class... Arguments>
  void construct(Value* place, Arguments&&... arguments) {
    std::construct_at(place, std::forward<Arguments>(arguments)...);
  }
  void construct(Value* place) { ::new (static_cast<void*>(place)) Value; }
};

// A vector whose resize() leaves new plain values unset, for room that is about to be written.
template <class Value>
using RawVector = std::vector<Value, RawAllocator<Value>>;

}  // namespace pips
