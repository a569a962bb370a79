#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace pips {

using Word = std::uint32_t;
inline constexpr std::size_t kWordBits = 32;

constexpr std::size_t round_up(std::size_t size, std::size_t step) { return (size + step - 1) / step * step; }

// Uninitialized words that start on a cache line. Aligning by hand is several times faster than aligned_alloc,
// which shows in a search that takes a microsecond.
class AlignedWords {
 public:
  static constexpr std::size_t kPerLine = 16;

  AlignedWords() = default;
  explicit AlignedWords(std::size_t size)
      : storage_(std::make_unique_for_overwrite<Word[]>(size + kPerLine)), size_(size) {
    void* start = storage_.get();
    std::size_t space = (size + kPerLine) * sizeof(Word);
    data_ = static_cast<Word*>(std::align(kPerLine * sizeof(Word), size * sizeof(Word), start, space));
  }

  Word* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  std::unique_ptr<Word[]> storage_;
  Word* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace pips
