#include "tools/render/terminal/canvas.h"

#include <algorithm>
#include <utility>

#include "tools/lib/search/naming.h"

namespace pips {
namespace {

enum Arm : std::uint8_t { kArmUp = 1, kArmDown = 2, kArmLeft = 4, kArmRight = 8 };

// By a spot's arms.
constexpr std::array<std::string_view, 16> kBoxGlyphs{" ", "│", "│", "│", "─", "╯", "╮", "┤",
                                                      "─", "╰", "╭", "├", "─", "┴", "┬", "┼"};
constexpr std::string_view kAsciiGlyphs = " |||-+++-+++-+++";

// A tint comes with black text, so that it reads on light and dark terminals alike.
std::string ink_code(Ink ink) {
  return format("\x1b[0{}{}{}m", ink.bold ? ";1" : "", ink.faint && ink.tint == 0 ? ";2" : "",
                ink.tint == 0 ? "" : format(";38;5;{};48;5;{}", ink.faint ? 240 : 16, ink.tint));
}

}  // namespace

std::size_t display_width(std::string_view line) {
  std::size_t width = 0;
  bool in_code = false;
  for (const char byte : line) {
    in_code |= byte == '\x1b';
    if (!in_code && starts_character(byte)) ++width;
    in_code &= byte != 'm';
  }
  return width;
}

std::string side_by_side(std::string_view left, std::string_view right, TextStyle style) {
  constexpr std::size_t kGap = 4;
  const auto width_of = [](const auto& lines) { return std::ranges::max(list_of<std::size_t>(lines, display_width)); };
  std::vector<std::string_view> lefts = split(left, '\n');
  const std::vector<std::string_view> rights = split(right, '\n');
  const std::size_t left_width = width_of(lefts);
  if (left_width + kGap + width_of(rights) > style.width) return format("{}\n{}", left, right);

  lefts.resize(std::max(lefts.size(), rights.size()));
  std::string text;
  for (std::size_t row = 0; row + 1 < lefts.size(); ++row) {  // Nothing follows the last line end.
    text += lefts[row];
    if (row < rights.size() && !rights[row].empty())
      text.append(left_width + kGap - display_width(lefts[row]), ' ').append(rights[row]);
    text += '\n';
  }
  return text;
}

std::string folded(std::string label, std::string_view text, std::size_t width) {
  const std::string indent(label.size(), ' ');
  std::string lines;
  std::string line = std::move(label);
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (line.size() > indent.size() && line.size() + 1 + word.size() > width)
      lines += std::exchange(line, indent) + '\n';
    line.append(line.size() > indent.size() ? " " : "").append(word);
  }
  return lines + line + '\n';
}

void Canvas::write(std::size_t row, std::size_t column, std::string_view text, Ink ink) {
  for (; !text.empty() && column < columns_; ++column) {
    std::string_view rest = text.substr(1);
    Spot& spot = at(row, column);
    const std::size_t length = 1 + take_while(rest, [](char c) { return !starts_character(c); }).size();
    spot.glyph = {};
    text.copy(spot.glyph.data(), std::min(length, spot.glyph.size()));
    spot.ink = {ink.tint == 0 ? spot.ink.tint : ink.tint, ink.bold, ink.faint};
    text = rest;
  }
}

void Canvas::tint(std::size_t row, std::size_t column, std::size_t length, std::uint8_t tint) {
  for (std::size_t step = 0; step < length; ++step) at(row, column + step).ink.tint = tint;
}

void Canvas::line_across(std::size_t row, std::size_t column, std::size_t length) {
  for (std::size_t step = 0; step < length; ++step) {
    at(row, column + step).arms |= kArmRight;
    at(row, column + step + 1).arms |= kArmLeft;
  }
}

void Canvas::line_down(std::size_t row, std::size_t column, std::size_t length) {
  for (std::size_t step = 0; step < length; ++step) {
    at(row + step, column).arms |= kArmDown;
    at(row + step + 1, column).arms |= kArmUp;
  }
}

std::string Canvas::render(TextStyle style) const {
  std::string text;
  for (std::size_t start = 0; start < spots_.size(); start += columns_) {
    std::size_t end = start + columns_;
    while (end > start && spots_[end - 1].arms == 0 && spots_[end - 1].glyph[0] == 0) --end;
    Ink current;
    for (std::size_t index = start; index < end; ++index) {
      const Spot& spot = spots_[index];
      const Ink ink = spot.arms == 0 ? spot.ink : Ink{};
      if (style.color && ink != current) text += ink_code(current = ink);
      if (spot.glyph[0] != 0) {
        text.append(spot.glyph.data(), std::ranges::find(spot.glyph, 0) - spot.glyph.begin());
      } else if (style.ascii || spot.arms == 0) {
        text += kAsciiGlyphs[spot.arms];
      } else {
        text += kBoxGlyphs[spot.arms];
      }
    }
    if (current != Ink{}) text += ink_code({});
    text += '\n';
  }
  return text;
}

}  // namespace pips
