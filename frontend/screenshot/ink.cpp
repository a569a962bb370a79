#include "frontend/screenshot/ink.h"

namespace pips::screenshot {
namespace {

constexpr float kScanStep = 0.005F;  // In cells.

// The most of `measure` along a row of a badge.
template <class Measure>
float most_in_row(const Badge& badge, float y, float reach, Measure measure) {
  float most = 0;
  for (int step = -24; step <= 24; ++step)
    most = std::max(most, measure(Point{badge.center.x + step * reach * badge.pitch / 24, y}));
  return most;
}

}  // namespace

Ink::Ink(const Picture& picture, const Badge& badge)
    : picture_(picture), badge_(badge), floor_(static_cast<float>(picture.height)) {
  const auto is_bare = [&](Point point) {
    const Color color = picture_.at(point);
    return is_visible(point) && (color - badge_.color).length() < 70 && color.chroma() > 25 ? 1.0F : 0.0F;
  };
  for (int step = 16; step < 56; ++step) {
    const float y = badge.center.y + step * kScanStep * badge.pitch;
    if (most_in_row(badge, y, 0.32F, is_bare) > 0) continue;
    // A small, wide label leaves no bare pixel in its rows either, but the badge goes on below it.
    if (most_in_row(badge, badge.center.y + 0.29F * badge.pitch, 0.1F, is_bare) == 0) floor_ = y - 1;
    break;
  }
}

bool Ink::is_visible(Point point) const {
  const Point offset = (point - badge_.center) * (1 / badge_.pitch);
  const float margin = 0.025F + 1 / badge_.pitch;
  if (point.y > floor_ || !picture_.contains(point) || offset.l1_norm() > kBadgeRadius - margin) return false;
  // The notch is the rounded corner of the badge's own cell.
  constexpr float kRounding = 0.13F;
  const Point past{std::max(0.0F, offset.x + 0.088F + kRounding), std::max(0.0F, offset.y + 0.111F + kRounding)};
  const float reach = kRounding + 0.7F * margin;
  return past.x * past.x + past.y * past.y > reach * reach;
}

float Ink::share_of_white(float luma) const {
  return std::clamp((luma - badge_.color.luma()) / (250 - badge_.color.luma()), 0.0F, 1.0F);
}

std::optional<std::array<float, 2>> Ink::extent() const {
  constexpr int kReach = 52;
  const auto y_of = [&](float row) { return badge_.center.y + (row - kReach) * kScanStep * badge_.pitch; };
  const auto ink_at = [&](Point point) { return is_visible(point) ? share_of_white(picture_.at(point).luma()) : 0; };
  std::array<float, 2 * kReach + 3> rows{};  // The first and the last stay blank.
  for (int row = 1; row + 1 < std::ssize(rows); ++row) rows[row] = most_in_row(badge_, y_of(row), 0.24F, ink_at);
  const float level = std::ranges::max(rows) / 2;
  if (level < 0.25F) return std::nullopt;
  const auto crossing = [&](int row, int step) {
    while (rows[row + step] < level) row += step;
    return y_of(row + step * (level - rows[row]) / (rows[row + step] - rows[row]));
  };
  const std::array ends{crossing(0, 1), crossing(rows.size() - 1, -1)};
  if (ends[1] - ends[0] < 0.1F * badge_.pitch) return std::nullopt;
  return ends;
}

Strip Ink::strip(float top, float bottom) const {
  const float step = (bottom - top) / kInkRows;
  const Point middle{badge_.center.x, (top + bottom) / 2};
  Strip strip;
  for (int column = 0; column < kStripColumns; ++column)
    for (int row = 0; row < kGlyphRows; ++row) {
      const Point point = middle + Point{column - (kStripColumns - 1) / 2.0F, row - (kGlyphRows - 1) / 2.0F} * step;
      if (!is_visible(point)) continue;
      strip.visible[column * kGlyphRows + row] = 1;
      strip.ink[column * kGlyphRows + row] = share_of_white(picture_.luma_around(point, step / 2));
    }
  return strip;
}

}  // namespace pips::screenshot
