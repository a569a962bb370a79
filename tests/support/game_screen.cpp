#include "tests/support/game_screen.h"

#include <png.h>
#include <turbojpeg.h>

#include <map>
#include <set>
#include <stdexcept>

#include "frontend/screenshot/glyphs.h"
#include "frontend/screenshot/label.h"
#include "frontend/screenshot/seen_board.h"

namespace pips::testing {
namespace {

using screenshot::Bitmap;
using screenshot::Box;
using screenshot::Color;
using screenshot::Point;

constexpr Color rgb(int hex) { return {1.0F * (hex >> 16), 1.0F * (hex >> 8 & 255), 1.0F * (hex & 255)}; }

struct Hue {
  Color fill;  // Over a bare cell of the light theme.
  Color badge;
  Color dark_badge;
  Color dash;
};

constexpr Hue kHues[]{{rgb(0xc3a2bf), rgb(0x9251ca), rgb(0x7849ab), rgb(0x8046b1)},
                      {rgb(0xe89fae), rgb(0xdb137a), rgb(0xba2769), rgb(0xe8004f)},
                      {rgb(0x9dbfc1), rgb(0x008293), rgb(0x2c6876), rgb(0x006978)},
                      {rgb(0xe9bd8c), rgb(0xd15609), rgb(0xbb5621), rgb(0xcf4f00)},
                      {rgb(0xb2a5bf), rgb(0x464fb1), rgb(0x3c449b), rgb(0x0c386e)},
                      {rgb(0xb6b18a), rgb(0x547601), rgb(0x486400), rgb(0x486700)}};
constexpr Hue kNavy{rgb(0xa2a1ad), rgb(0x124076), rgb(0x193766), rgb(0x0c386e)};
constexpr Color kBareCell = rgb(0xe1cbc5);
constexpr float kTintOpacity = 0.3F;

// Paints where `distance` is negative, smoothing the edge over a pixel.
template <class Distance>
void paint(Bitmap& bitmap, const Box& box, Color color, float opacity, Distance distance) {
  for (int y = std::max(0.0F, box.low.y - 1); y < bitmap.height && y < box.high.y + 1; ++y)
    for (int x = std::max(0.0F, box.low.x - 1); x < bitmap.width && x < box.high.x + 1; ++x) {
      const float share = opacity * std::clamp(0.5F - distance(Point{x + 0.5F, y + 0.5F}), 0.0F, 1.0F);
      if (share == 0) continue;
      const Color mixed = bitmap.picture().pixel(x, y) * (1 - share) + color * share;
      std::uint8_t* bytes = &bitmap.rgba[4 * (y * bitmap.width + x)];
      for (const float channel : {mixed.red, mixed.green, mixed.blue})
        *bytes++ = static_cast<std::uint8_t>(std::clamp(channel + 0.5F, 0.0F, 255.0F));
    }
}

float distance_to(const Box& box, float rounding, Point point) {
  const float x = std::abs(point.x - box.center().x) - box.width() / 2 + rounding;
  const float y = std::abs(point.y - box.center().y) - box.height() / 2 + rounding;
  return (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - rounding;
}

Box grown(const Box& box, float by) { return {box.low - Point{by, by}, box.high + Point{by, by}}; }

Bitmap plain_bitmap(float width, float height, Color color) {
  Bitmap bitmap{static_cast<int>(width), static_cast<int>(height)};
  bitmap.rgba.resize(std::size_t{4} * bitmap.width * bitmap.height, 255);
  paint_box(bitmap, {{0, 0}, {width, height}}, color);
  return bitmap;
}

class ScreenPainter {
 public:
  ScreenPainter(const Puzzle& puzzle, const Position& placed, const ScreenStyle& style)
      : puzzle_(puzzle), placed_(placed), style_(style), pitch_(style.pitch) {
    placed_.resize(puzzle.dominoes.size());
    for (const Region& region : puzzle.regions)
      for (const Cell cell : region.cells) regions_[cell] = &region;
  }

  GameScreen draw() && {
    const Cell corner = CellNames(puzzle_).corner();
    Point size;
    for (const auto& [cell, region] : regions_)
      size = {std::max(size.x, (cell.column - corner.column + 1) * pitch_), (cell.row - corner.row + 1) * pitch_};
    const float width = std::max(size.x + 1.2F * pitch_, 9.6F * style_.tile);
    const Point origin{(width - size.x) / 2 + 0.3F, 1.1F * pitch_};
    lattice_ = {origin - Point{1.0F * corner.column, 1.0F * corner.row} * pitch_, pitch_};
    const float rule = origin.y + size.y + 0.8F * pitch_;
    const std::size_t rows = (puzzle_.dominoes.size() + 3) / 4;
    bitmap_ = plain_bitmap(width, rule + (style_.tray ? rows * row_height() + style_.tile : 0),
                           rgb(style_.dark ? 0x121212 : 0xffffff));
    draw_battery();
    draw_board();
    if (style_.tray) draw_tray(rule);
    return {std::move(bitmap_), lattice_, std::move(slots_)};
  }

 private:
  float row_height() const { return style_.tile * (style_.turn_tiles ? 2.3F : 1.27F); }

  void fill(const Box& box, float rounding, Color color) {
    paint(bitmap_, box, color, 1, [&](Point point) { return distance_to(box, rounding, point); });
  }

  // As in a phone's status bar, and the shape of a tile.
  void draw_battery() {
    const Box box{{bitmap_.width - pitch_, 0.15F * pitch_}, {bitmap_.width - 0.4F * pitch_, 0.45F * pitch_}};
    fill(grown(box, 0.03F * pitch_), 0.08F * pitch_, rgb(0x555555));
    fill(box, 0.05F * pitch_, rgb(0xffffff));
  }

  void draw_board() {
    for (const auto& [cell, region] : regions_)
      fill(grown(lattice_.box(cell), style_.rim * pitch_), 0.1F * pitch_, rgb(style_.dark ? 0xa6938a : 0xdabfb5));
    for (const auto& [cell, region] : regions_)
      fill(grown(lattice_.box(cell), -0.055F * pitch_), 0.1F * pitch_, style_.dark ? rgb(0xb5a198) : kBareCell);
    for (std::size_t index = 0; index < placed_.size(); ++index)
      if (const auto& cells = placed_[index])
        draw_domino(puzzle_.dominoes[index], lattice_.center((*cells)[0]), lattice_.center((*cells)[1]), pitch_,
                    rgb(style_.navy ? 0x444444 : 0x141414));
    std::map<const Region*, Hue> hues = choose_hues();
    for (const auto& [region, hue] : hues) draw_tint(*region, hue);
    for (const auto& [region, hue] : hues) draw_badge(*region, style_.dark ? hue.dark_badge : hue.badge);
  }

  // In turn, skipping those of the neighbors.
  std::map<const Region*, Hue> choose_hues() const {
    std::map<const Region*, int> numbers;
    std::map<const Region*, Hue> hues;
    int next = style_.first_color;
    for (const Region& region : puzzle_.regions) {
      if (region.rule == Rule::empty) continue;
      std::set<int> taken;
      for (const Cell cell : region.cells)
        for (int side = 0; side < 4; ++side)
          if (const auto other = numbers.find(region_at(screenshot::beside(cell, side))); other != numbers.end())
            taken.insert(other->second);
      while (taken.size() < std::size(kHues) && taken.contains(next % std::size(kHues))) ++next;
      const int number = numbers[&region] = next++ % std::size(kHues);
      hues[&region] = number == 4 && style_.navy ? kNavy : kHues[number];
    }
    return hues;
  }

  const Region* region_at(Cell cell) const { return regions_.contains(cell) ? regions_.at(cell) : nullptr; }

  void draw_tint(const Region& region, const Hue& hue) {
    const bool thin = style_.outline == Outline::thin;
    const float inset = (thin ? 0.0F : 0.035F) * pitch_;
    const float stroke = (thin ? 0.024F : 0.04F) * pitch_;
    const float period = (thin ? 0.15F : 0.27F) * pitch_;
    const Color ink = (hue.fill - kBareCell * (1 - kTintOpacity)) * (1 / kTintOpacity);
    for (const Cell cell : region.cells) {
      // The outline is open towards the region's other cells.
      const Box box = lattice_.box(cell);
      Box shape = grown(box, -inset);
      for (int side = 0; side < 4; ++side)
        if (const Cell other = screenshot::beside(cell, side); region_at(other) == &region)
          shape = shape.joined(grown(lattice_.box(other), -inset));
      const auto distance = [&](Point point) {
        return lattice_.cell_at(point) == cell ? distance_to(shape, 0.11F * pitch_, point) : pitch_;
      };
      paint(bitmap_, box, ink, kTintOpacity, distance);
      paint(bitmap_, box, hue.dash, 1, [&](Point point) {
        const float along = std::abs(std::fmod(point.x + point.y, period) - period / 2) - period / 4;
        return std::max(std::abs(distance(point) + stroke / 2) - stroke / 2, along);
      });
    }
  }

  void draw_badge(const Region& region, Color color) {
    const Point center = lattice_.badge_center(std::ranges::max(region.cells));
    const Box notch{center - Point{pitch_, pitch_}, center - Point{0.088F, 0.111F} * pitch_};
    const Box square = Box::around({}, screenshot::kBadgeRadius * pitch_ / std::sqrt(2.0F));
    paint(bitmap_, Box::around(center, pitch_ / 2), color, 1, [&](Point point) {
      const Point offset = (point - center) * std::sqrt(0.5F);
      return std::max(distance_to(square, 0.09F * pitch_, {offset.x + offset.y, offset.x - offset.y}),
                      -distance_to(notch, 0.14F * pitch_, point));
    });

    const std::vector<int> glyphs = screenshot::glyphs_of({region.rule, region.target});
    const float height = region.rule == Rule::equals    ? 0.2F
                         : region.rule == Rule::unequal ? 0.37F
                                                        : style_.label_height * (glyphs.size() > 2 ? 0.72F : 1);
    const float scale = height * pitch_ / screenshot::kInkRows;
    constexpr float kGap = 2;
    float left = kGap / 2;
    for (const int glyph : glyphs) left -= (screenshot::kGlyphs[glyph].width + kGap) / 2;
    for (const int glyph : glyphs) {
      const float width = screenshot::kGlyphs[glyph].width;
      draw_glyph(screenshot::kGlyphs[glyph], center + Point{(left + width / 2) * scale, 0}, scale);
      left += width + kGap;
    }
  }

  void draw_glyph(const screenshot::Glyph& glyph, Point center, float scale) {
    // Its columns become a picture's rows, for the sake of the sampling.
    Bitmap shades{screenshot::kGlyphRows, screenshot::kGlyphColumns};
    for (const char shade : glyph.shades) shades.rgba.insert(shades.rgba.end(), 4, shade - '0');
    paint(bitmap_, Box::around(center, shades.height * scale / 2), rgb(0xffffff), 1, [&](Point point) {
      const Point offset = (point - center) * (1 / scale);
      const Point place{offset.y + shades.width / 2.0F, offset.x + shades.height / 2.0F};
      if (!shades.picture().contains(place)) return 1.0F;
      return (0.5F - shades.picture().luma_around(place, 0.5F / scale) / 9) * std::max(1.0F, scale);
    });
  }

  void draw_domino(Domino domino, Point first, Point second, float size, Color outline) {
    const Box box = grown(Box::around(first, size / 2).joined(Box::around(second, size / 2)), -0.004F * size);
    const Box inside = grown(box, -0.03F * size);
    fill(box, 0.15F * size, outline);
    fill(inside, 0.12F * size, rgb(0xa9a9a9));
    fill({inside.low, inside.high - Point{0, 0.06F * size}}, 0.12F * size, rgb(style_.navy ? 0xf6f6f6 : 0xefefef));
    const bool upright = box.height() > box.width();
    const Point divider = (upright ? Point{0.37F, 0.012F} : Point{0.012F, 0.37F}) * size;
    fill({box.center() - divider, box.center() + divider}, 0, rgb(0xdad6d6));
    constexpr std::string_view kSpots[]{"", "4", "08", "048", "0268", "02468", "012678"};
    for (const auto& [pips, center] : {std::pair{domino.first, first}, std::pair{domino.second, second}})
      for (const char spot : kSpots[pips]) {
        const int row = (spot - '0') / 3;
        const Point offset{(spot - '0') % 3 - 1.0F, row - 1.0F};
        const Point place = center + (upright ? Point{-offset.y, offset.x} : offset) * (0.21F * size);
        fill(Box::around(place - Point{0, 0.015F * size}, 0.088F * size), 0.088F * size, rgb(0x404040));
      }
  }

  void draw_tray(float top) {
    const float size = style_.tile;
    fill({{0, top}, {1.0F * bitmap_.width, top + 0.03F * size}}, 0, rgb(style_.dark ? 0x444444 : 0xdfdfdf));
    for (std::size_t index = 0; index < placed_.size(); ++index) {
      const std::size_t row = index / 4;
      const std::size_t in_row = std::min<std::size_t>(4, placed_.size() - 4 * row);
      const Point center{bitmap_.width / 2.0F + (index % 4 - (in_row - 1) / 2.0F) * 2.26F * size,
                         top + size / 2 + (row + 0.5F) * row_height()};
      const Point reach = style_.turn_tiles && index % 3 == 0 ? Point{0, size / 2} : Point{size / 2, 0};
      const Box slot{center - Point{size, size / 2}, center + Point{size, size / 2}};
      slots_.push_back(slot);
      if (!placed_[index]) {
        draw_domino(puzzle_.dominoes[index], center - reach, center + reach, size, rgb(0x444444));
      } else if (style_.slot != Slot::none) {
        if (style_.slot == Slot::outlined) fill(slot, 0.15F * size, rgb(0x999999));
        fill(grown(slot, -0.03F * size), 0.12F * size, rgb(style_.dark ? 0x333333 : 0xe4e4e4));
      }
    }
  }

  const Puzzle& puzzle_;
  Position placed_;
  ScreenStyle style_;
  float pitch_;
  std::map<Cell, const Region*> regions_;
  screenshot::Lattice lattice_;
  Bitmap bitmap_;
  std::vector<Box> slots_;
};

}  // namespace

GameScreen draw_game_screen(const Puzzle& puzzle, const Position& placed, const ScreenStyle& style) {
  return ScreenPainter(puzzle, placed, style).draw();
}

void paint_box(Bitmap& bitmap, const Box& box, Color color, float opacity) {
  paint(bitmap, box, color, opacity, [&](Point point) { return distance_to(box, 0, point); });
}

Bitmap cropped(const Bitmap& bitmap, const Box& box) {
  Bitmap part{static_cast<int>(box.width()), static_cast<int>(box.height())};
  for (int y = 0; y < part.height; ++y) {
    const int first = (static_cast<int>(box.low.y) + y) * bitmap.width + static_cast<int>(box.low.x);
    part.rgba.insert(part.rgba.end(), bitmap.rgba.begin() + 4 * first, bitmap.rgba.begin() + 4 * (first + part.width));
  }
  return part;
}

std::string as_png(const Bitmap& bitmap) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = bitmap.width;
  image.height = bitmap.height;
  image.format = PNG_FORMAT_RGBA;
  std::size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string file(size, '\0');
  if (png_image_write_to_memory(&image, file.data(), &size, 0, bitmap.rgba.data(), 0, nullptr) == 0)
    throw std::runtime_error(image.message);
  file.resize(size);
  return file;
}

std::string as_jpeg(const Bitmap& bitmap, int quality, bool progressive) {
  unsigned long size = tjBufSize(bitmap.width, bitmap.height, TJSAMP_420);
  std::string file(size, '\0');
  auto* bytes = reinterpret_cast<unsigned char*>(file.data());
  tjhandle encoder = tjInitCompress();
  const int status = tjCompress2(encoder, bitmap.rgba.data(), bitmap.width, 0, bitmap.height, TJPF_RGBA, &bytes, &size,
                                 TJSAMP_420, quality, TJFLAG_NOREALLOC | (progressive ? TJFLAG_PROGRESSIVE : 0));
  tjDestroy(encoder);
  if (status != 0) throw std::runtime_error("could not write a JPEG file");
  file.resize(size);
  return file;
}

}  // namespace pips::testing
