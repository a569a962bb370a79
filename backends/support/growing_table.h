#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <tuple>

#include "ir/support/huge_pages.h"

namespace pips {

// Plain values from the C allocator, which can zero a large block without touching it and extend one without copying
// it.
template <class Value>
class GrowingTable {
 public:
  // Empty if the memory is not to be had.
  static GrowingTable zeroed(std::size_t size) {
    GrowingTable table;
    if (void* values = std::calloc(size, sizeof(Value))) table.adopt(values, size);
    return table;
  }

  // The new values are not set. False, with nothing changed, if the memory is not to be had.
  bool extend_to(std::size_t size) {
    void* values = std::realloc(values_.get(), size * sizeof(Value));
    if (values != nullptr) adopt(values, size);
    return values != nullptr;
  }

  // Leaves room to spare, which costs nothing until it is touched.
  void reserve(std::size_t size) {
    if (size > size_ && !extend_to(2 * size) && !extend_to(size)) throw std::bad_alloc();
  }

  // The first values are not needed again. The system may take their memory back.
  void release(std::size_t count) { release_pages(values_.get(), count * sizeof(Value)); }

  std::size_t size() const { return size_; }
  Value* data() const { return values_.get(); }
  Value& operator[](std::size_t index) const { return values_[index]; }

 private:
  struct Free {
    void operator()(Value* values) const { std::free(values); }
  };

  void adopt(void* values, std::size_t size) {
    std::ignore = values_.release();
    values_.reset(static_cast<Value*>(values));
    size_ = size;
    // Lookups land anywhere, so with small pages nearly each would miss the TLB as well.
    constexpr std::size_t kLeastBytes = std::size_t{4} << 20;  // Two huge pages, so that one lies wholly inside.
    if (size * sizeof(Value) >= kLeastBytes) prefer_huge_pages(values, size * sizeof(Value));
  }

  std::unique_ptr<Value[], Free> values_;
  std::size_t size_ = 0;
};

}  // namespace pips
