#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "ir/support/text.h"

// Splits a cover's text into lines and words, eight bytes at a time. Most names fit in eight, so they are also hashed
// and compared as one number.
namespace pips {

static_assert(std::endian::native == std::endian::little, "a word's first byte must be the lowest of its head");

struct ScannedWord {
  std::string_view text;
  std::uint64_t head = 0;  // Its first eight bytes, padded with zeros.

  static std::uint64_t head_of(std::string_view text) {
    std::uint64_t head = 0;
    if (!text.empty()) std::memcpy(&head, text.data(), std::min(text.size(), sizeof head));
    return head;
  }
  static ScannedWord of(std::string_view text) { return {text, head_of(text)}; }

  bool operator==(const ScannedWord& other) const {
    return head == other.head && text.size() == other.text.size() && (text.size() <= sizeof head || text == other.text);
  }
};

// For a table that mixes the bits itself.
struct WordHash {
  std::size_t operator()(const ScannedWord& word) const {
    std::uint64_t hash = word.head;
    for (std::size_t at = sizeof hash; at < word.text.size(); at += sizeof hash) {
      std::uint64_t more = 0;
      std::memcpy(&more, word.text.data() + std::min(at, word.text.size() - sizeof more), sizeof more);
      hash = std::rotl(hash * 0x9e3779b97f4a7c15U, 32) ^ more;
    }
    return sizeof(std::size_t) < sizeof hash ? hash ^ (hash * 0x9e3779b97f4a7c15U >> 32) : hash;
  }
};

class WordScanner {
 public:
  explicit WordScanner(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

  // Goes to the first line, or past what is left of this one. Lines end in LF, CRLF or CR.
  bool next_line() {
    if (line_ > 0) {
      rest_of_line(at_);
      if (at_ != end_ && *at_++ == '\r' && at_ != end_ && *at_ == '\n') ++at_;
    }
    if (at_ == end_) return false;
    ++line_;
    return true;
  }
  std::size_t line() const { return line_; }

  // Goes to the next word, and returns the text from there to the end of all lines. Empty at the end of this one.
  std::string_view peek() {
    while (at_ != end_ && is_blank(*at_) && !ends_line(*at_)) ++at_;
    return at_ == end_ || ends_line(*at_) ? std::string_view() : std::string_view(at_, end_);
  }

  // Empty at the end of the line.
  [[gnu::always_inline]] ScannedWord next_word() {
    if (peek().empty()) return {};
    const char* const start = at_;
    if (end_ - start >= 8) [[likely]] {
      constexpr std::uint64_t kEachByte = 0x0101010101010101;
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, start, sizeof bytes);
      // The lowest set bit is exact, and marks the first byte that is a space or below.
      const std::uint64_t low_bytes = (bytes - kEachByte * (' ' + 1)) & ~bytes & kEachByte * 0x80;
      if (low_bytes == 0) return finish_word(start, start + sizeof bytes, bytes);
      const int size = std::countr_zero(low_bytes) / 8;
      if (is_blank(start[size])) [[likely]] {
        at_ = start + size;
        return {{start, at_}, bytes & ((std::uint64_t{1} << 8 * size) - 1)};
      }
    }
    return ScannedWord::of(finish_word(start, start, 0).text);
  }

  // Takes the text from a place on this line to its end.
  std::string_view rest_of_line(const char* from) {
    while (at_ != end_ && !ends_line(*at_)) ++at_;
    return {from, at_};
  }

 private:
  static bool ends_line(char c) { return c == '\n' || c == '\r'; }

  ScannedWord finish_word(const char* start, const char* at, std::uint64_t head) {
    while (at != end_ && !is_blank(*at)) ++at;
    at_ = at;
    return {{start, at}, head};
  }

  const char* at_;
  const char* end_;
  std::size_t line_ = 0;
};

}  // namespace pips
