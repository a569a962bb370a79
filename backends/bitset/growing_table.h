#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace pips::bitset {

// Words from the C allocator, which can zero a large block without touching it and extend one without copying it.
class GrowingTable {
 public:
  // Empty if the memory is not to be had.
  static GrowingTable zeroed(std::size_t size);
  // The new words are not set. False, with nothing changed, if the memory is not to be had.
  bool extend_to(std::size_t size);

  std::size_t size() const { return size_; }
  std::uint64_t& operator[](std::size_t index) const { return words_[index]; }

 private:
  struct Free {
    void operator()(std::uint64_t* words) const { std::free(words); }
  };

  void adopt(void* words, std::size_t size);

  std::unique_ptr<std::uint64_t[], Free> words_;
  std::size_t size_ = 0;
};

}  // namespace pips::bitset
