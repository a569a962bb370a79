#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pips {

struct TextStyle {
  bool color = false;
  bool ascii = false;
  std::size_t width = 120;  // Of the terminal.
};

// The columns that a line takes: one for each character, and none for a color code.
std::size_t display_width(std::string_view line);

// Folds the text at spaces. Its first line starts with the label, and the others line up after that.
std::string folded(std::string label, std::string_view text, std::size_t width);

// Two pictures side by side or, where the terminal is too narrow, one above the other.
std::string side_by_side(std::string_view left, std::string_view right, TextStyle style);

struct Ink {
  std::uint8_t tint = 0;  // A pale background from the terminal's 256 colors, or 0 for none.
  bool bold = false;
  bool faint = false;

  bool operator==(const Ink&) const = default;
};

// A grid of characters on which lines join up where they meet.
class Canvas {
 public:
  Canvas(std::size_t rows, std::size_t columns) : columns_(columns), spots_(rows * columns) {}

  void write(std::size_t row, std::size_t column, std::string_view text, Ink ink = {});
  void tint(std::size_t row, std::size_t column, std::size_t length, std::uint8_t tint);
  // Both ends are `length` apart.
  void line_across(std::size_t row, std::size_t column, std::size_t length);
  void line_down(std::size_t row, std::size_t column, std::size_t length);

  std::string render(TextStyle style) const;

 private:
  struct Spot {
    std::array<char, 4> glyph{};  // In UTF-8.
    std::uint8_t arms = 0;        // The directions in which lines leave it.
    Ink ink;
  };

  Spot& at(std::size_t row, std::size_t column) { return spots_[row * columns_ + column]; }

  std::size_t columns_;
  std::vector<Spot> spots_;
};

}  // namespace pips
