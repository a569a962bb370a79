#include "frontend/screenshot/badge.h"

#include <array>

namespace pips::screenshot {
namespace {

constexpr int kSmallestBadge = 14;  // Pixels across.
constexpr std::size_t kMostBadges = 1000;

// Deeper than any tint, in either theme. The dark theme's orange comes nearest.
bool is_badge_color(Color color) {
  const float chroma = color.chroma();
  const float saturation = chroma / std::max({color.red, color.green, color.blue, 1.0F});
  return chroma > 36 && color.luma() < 160 && saturation > (color.luma() < 135 ? 0.36F : 0.46F);
}

// JPEG blurs hue more than brightness, so hue counts for less.
bool is_near(Color one, Color other, float tolerance) {
  const Color difference = one - other;
  const float luma = difference.luma();
  const Color hue = difference - Color{luma, luma, luma};
  return luma * luma + 0.2F * hue.dot(hue) < tolerance * tolerance;
}

// Points along the three edges that have no notch, at this |x| + |y|.
std::vector<Point> along_edges(float radius) {
  std::vector<Point> points;
  for (const Point quadrant : {Point{1, -1}, Point{1, 1}, Point{-1, 1}})
    for (const float share : {0.2F, 0.32F, 0.44F, 0.56F, 0.68F, 0.8F})
      points.push_back(Point{quadrant.x * share, quadrant.y * (1 - share)} * radius);
  return points;
}

float share_in_color(const Picture& picture, const Badge& badge, float radius) {
  const std::vector<Point> points = along_edges(radius * badge.pitch);
  const auto matches = [&](Point point) { return is_near(picture.at(badge.center + point), badge.color, 32); };
  return static_cast<float>(std::ranges::count_if(points, matches)) / points.size();
}

bool has_writing(const Picture& picture, const Badge& badge) {
  int light = 0;
  for (int row = -4; row <= 4; ++row)
    for (int column = -4; column <= 4; ++column)
      light += picture.at(badge.center + Point{0.025F * column, 0.025F * row} * badge.pitch).luma() > 175;
  return light >= 4;
}

struct Pixel {
  std::int16_t x;
  std::int16_t y;
};

// Flood fill.
void gather(const Picture& picture, Pixel seed, std::vector<bool>& seen, std::vector<Pixel>& patch) {
  const Color color = picture.pixel(seed.x, seed.y);
  patch.clear();
  const auto visit = [&](int x, int y) {
    if (x < 0 || y < 0 || x >= picture.width || y >= picture.height) return;
    const std::size_t index = static_cast<std::size_t>(y) * picture.width + x;
    if (seen[index] || !is_near(picture.pixel(x, y), color, 32)) return;
    seen[index] = true;
    patch.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
  };
  visit(seed.x, seed.y);
  for (std::size_t next = 0; next < patch.size();) {
    const auto [x, y] = patch[next++];
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
}

// Where the patch begins and ends along x + slope * y, leaving out the dashes that hang on to it.
std::array<float, 2> diagonal_extent(const std::vector<Pixel>& patch, int slope) {
  const auto place = [&](Pixel pixel) { return pixel.x + slope * pixel.y; };
  const auto [least, most] = std::ranges::minmax(patch, {}, place);
  const int origin = place(least) - 1;
  std::vector<float> counts(place(most) - origin + 2);
  for (const Pixel pixel : patch) ++counts[place(pixel) - origin];
  const float level = 0.4F * std::ranges::max(counts);
  const auto crossing = [&](int index, int step) {
    while (counts[index + step] < level) index += step;
    return origin + index + step * (level - counts[index]) / (counts[index + step] - counts[index]);
  };
  return {crossing(0, 1), crossing(static_cast<int>(counts.size()) - 1, -1)};
}

// A diamond is a square in the coordinates x + y and x - y.
std::optional<Badge> fit_diamond(const Picture& picture, const std::vector<Pixel>& patch, Color color) {
  if (patch.size() < kSmallestBadge * kSmallestBadge / 4) return std::nullopt;
  const auto [bottom_left, top_right] = diagonal_extent(patch, -1);
  const float radius = (top_right - bottom_left) / 2;
  const float fill = patch.size() / (2 * radius * radius);
  if (2 * radius < kSmallestBadge || fill < 0.35F || fill > 1.3F) return std::nullopt;
  const float sum = diagonal_extent(patch, 1)[1] + 1 - radius;
  const float difference = (top_right + bottom_left) / 2;
  const Badge badge{{(sum + difference) / 2, (sum - difference) / 2}, radius / kBadgeRadius, color};
  if (share_in_color(picture, badge, 0.88F * kBadgeRadius) < 0.7F ||
      share_in_color(picture, badge, 1.2F * kBadgeRadius) > 0.3F || !has_writing(picture, badge))
    return std::nullopt;
  return badge;
}

bool is_seed(const Picture& picture, int x, int y) {
  const Color color = picture.pixel(x, y);
  const auto matches = [&](int right, int down) { return is_near(picture.pixel(x + right, y + down), color, 18); };
  return is_badge_color(color) && matches(-2, 0) && matches(2, 0) && matches(0, -1) && matches(0, 1);
}

}  // namespace

std::vector<Badge> find_badges(const Picture& picture) {
  std::vector<Badge> badges;
  std::vector<bool> seen(static_cast<std::size_t>(picture.width) * picture.height);
  std::vector<Pixel> patch;
  for (std::int16_t y = 2; y < picture.height - 2 && badges.size() < kMostBadges; y += 2)
    for (std::int16_t x = 2; x < picture.width - 2; x += 2) {
      if (!is_seed(picture, x, y) || seen[static_cast<std::size_t>(y) * picture.width + x]) continue;
      gather(picture, {x, y}, seen, patch);
      if (const auto badge = fit_diamond(picture, patch, picture.pixel(x, y))) badges.push_back(*badge);
    }

  // An icon may pass for a badge, but hardly at the same size.
  std::vector<Badge> most;
  for (const Badge& model : badges) {
    std::vector<Badge> alike = badges;
    std::erase_if(alike, [&](const Badge& badge) { return std::abs(badge.pitch / model.pitch - 1) > 0.1F; });
    if (alike.size() > most.size() || (alike.size() == most.size() && model.pitch > most[0].pitch)) most = alike;
  }
  return most;
}

std::optional<Badge> badge_at(const Picture& picture, Point center, float pitch, Color cell) {
  std::vector<Color> colors;
  int others = 0;  // White may be a label that spills over, or the tray in front.
  for (const float radius : {0.65F, 0.85F})
    for (const Point point : along_edges(radius * kBadgeRadius * pitch)) {
      const Color color = picture.at(center + point);
      if (is_badge_color(color) && color.luma() < cell.luma() - 22)
        colors.push_back(color);
      else
        others += point.y < 0.15F * pitch && color.luma() < 215;
    }
  if (colors.size() < 8 || others > std::ssize(colors) || !picture.contains(center)) return std::nullopt;
  std::ranges::sort(colors, {}, &Color::luma);
  const Badge badge{center, pitch, colors[colors.size() / 2]};
  // Next to a domino, a dark tint can look as deep. It has no edge, though.
  if (share_in_color(picture, badge, 1.3F * kBadgeRadius) > 0.5F) return std::nullopt;
  return badge;
}

}  // namespace pips::screenshot
