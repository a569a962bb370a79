#include "tools/render/draw/pieces.h"

#include <algorithm>

#include "tools/lib/search/naming.h"
#include "tools/render/draw/markup.h"
#include "tools/render/draw/outline.h"

namespace pips {
namespace {

constexpr int kTileReach = 23;  // From the middle of a half to the domino's rim.
constexpr int kPipSpacing = 12;

// A half is a square of three by three spots, one octal digit to a row.
constexpr std::array<std::uint64_t, 10> kPipSpots{0, 0020, 0401, 0421, 0505, 0525, 0707, 0727, 0757, 0777};

std::string draw_value(int value, int x, int y, const DominoLook& look) {
  if (look.numerals || value < 0 || value >= std::ssize(kPipSpots))
    return format(R"(<text class="number" x="{}" y="{}">{}</text>)", x, y + 8, value);
  std::string dots;
  for (const int spot : SetBits{kPipSpots[value]}) {
    const int along = (spot % 3 - 1) * kPipSpacing;
    const int across = (spot / 3 - 1) * kPipSpacing;
    const bool upright = look.toward.row != 0;
    dots += format("M{} {}h.01", x + (upright ? -across : along), y + (upright ? along : across));
  }
  return dots.empty() ? "" : format(R"(<path class="pips" d="{}"/>)", dots);
}

// The attributes of a rectangle around both halves.
std::string tile_box(Cell toward, int drop = 0) {
  return format(R"(x="{}" y="{}" width="{}" height="{}" rx="{}")", std::min(toward.column, 0) * kCellSize - kTileReach,
                std::min(toward.row, 0) * kCellSize - kTileReach + drop,
                std::abs(toward.column) * kCellSize + 2 * kTileReach, std::abs(toward.row) * kCellSize + 2 * kTileReach,
                kTileReach - 15);
}

std::string draw_half(const DominoLook& look, int index) {
  const HalfLook& half = look.halves[index];
  const int x = index * look.toward.column * kCellSize;
  const int y = index * look.toward.row * kCellSize;
  const int angle = (look.toward.row != 0 ? 90 * look.toward.row : 90 - 90 * look.toward.column) + 180 * index;
  return format(
      R"svg(<g class="half" data-half="{}"{}><path class="face{}" transform="translate({} {}) rotate({})" )svg"
      R"(d="M30-22H-15a7 7 0 0 0-7 7V15a7 7 0 0 0 7 7H30Z"/>{}</g>)",
      index, half.attributes, half.hue ? format(" tinted hue{}", *half.hue) : "", x, y, angle,
      draw_value(half.value, x, y, look));
}

}  // namespace

std::string draw_domino(const DominoLook& look) {
  const auto [down, right] = look.toward;
  std::string svg =
      format(R"(<rect class="edge" {}/><rect class="tile" {}/>)", tile_box(look.toward, 3), tile_box(look.toward));
  svg += draw_half(look, 0) + draw_half(look, 1);
  svg += format(R"(<path class="divider" d="M{} {}l{} {}"/>)", right * kCellSize / 2 - down * 16,
                down * kCellSize / 2 - right * 16, down * 32, right * 32);
  return svg;
}

std::string draw_slot(std::size_t domino) {
  return format(R"(<rect class="slot" data-domino="{}" {}/>)", domino, tile_box({0, 1}));
}

std::string draw_badge(std::string_view rule, std::string_view name) {
  // A long rule stretches the diamond to the left, over its own region.
  const std::string rule_text = shortened(rule, 8);
  const int stretch = std::max(static_cast<int>(characters_in(rule_text)) * 9 - 20, 0);
  std::string svg;
  if (!name.empty()) {
    const std::string name_text = shortened(name, 5);
    const int width = static_cast<int>(characters_in(name_text)) * 9;
    const int left = -13 - stretch - width;
    svg += format(R"(<g class="tab"><rect x="{}" y="-5" width="{}" height="10" rx="2"/>)", left,
                  rule.empty() ? width : -left);
    svg += format(R"(<text class="name" x="{:g}" y="5.3">{}</text></g>)", left + width / 2.0, escape_markup(name_text));
  }
  if (rule.empty()) return svg;
  const std::string diamond = format("M0-13l13 13-13 13h{}l-13-13 13-13Z", -stretch);
  return format(R"(<path class="rim" d="{0}"/><path d="{0}"/>{1}<text x="{2:g}" y="5.3">{3}</text>)", diamond, svg,
                -stretch / 2.0, escape_markup(rule_text));
}

}  // namespace pips
