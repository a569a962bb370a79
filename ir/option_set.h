#pragma once

#include <cstdint>
#include <vector>

#include "ir/ids.h"
#include "ir/support/bits.h"

namespace pips {

// A set of options, one bit each. Passes read and clear any 64 neighbors at once.
class OptionSet {
 public:
  class Iterator {
   public:
    Iterator(const std::vector<std::uint64_t>& words, std::size_t index) : words_(&words), index_(index) { settle(); }
    OptionId operator*() const { return OptionId(index_ * 64 + std::countr_zero(rest_)); }
    void operator++() {
      rest_ &= rest_ - 1;
      if (rest_ != 0) return;
      ++index_;
      settle();
    }
    bool operator==(const Iterator& other) const { return index_ == other.index_; }

   private:
    void settle() {
      while (index_ < words_->size() && (rest_ = (*words_)[index_]) == 0) ++index_;
    }

    const std::vector<std::uint64_t>* words_;
    std::size_t index_;
    std::uint64_t rest_ = 0;
  };

  // Makes room for the ids below `count`. The spare word lets a window start at any of them.
  void grow_to(std::size_t count) {
    if (count / 64 + 2 > words_.size()) words_.resize(count / 64 + 2);
  }

  bool contains(OptionId option) const { return (words_[option / 64] & bit(option % 64)) != 0; }
  void insert(OptionId option) { words_[option / 64] |= bit(option % 64); }
  void erase(OptionId option) { words_[option / 64] &= ~bit(option % 64); }

  // Bit k of a window stands for option `first + k`.
  std::uint64_t window(OptionId first) const {
    return words_[first / 64] >> (first % 64) | words_[first / 64 + 1] << 1 << (63 - first % 64);
  }
  void insert_window(OptionId first, std::uint64_t options) {
    words_[first / 64] |= options << (first % 64);
    words_[first / 64 + 1] |= options >> 1 >> (63 - first % 64);
  }
  void erase_window(OptionId first, std::uint64_t options) {
    words_[first / 64] &= ~(options << (first % 64));
    words_[first / 64 + 1] &= ~(options >> 1 >> (63 - first % 64));
  }

  std::size_t size() const {
    std::size_t total = 0;
    for (const std::uint64_t word : words_) total += std::popcount(word);
    return total;
  }

  // The option being visited may be erased; a later one that is erased may still be visited.
  Iterator begin() const { return {words_, 0}; }
  Iterator end() const { return {words_, words_.size()}; }

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace pips
