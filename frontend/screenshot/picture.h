#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace pips::screenshot {

inline constexpr std::int64_t kMostPixels = 40'000'000;
inline constexpr std::int64_t kLongestSide = 16'384;

// Throws an InputError for a picture that is empty or past those limits.
void check_size(std::int64_t width, std::int64_t height);

// Channels run from 0 to 255.
struct Color {
  float red = 0;
  float green = 0;
  float blue = 0;

  float luma() const { return 0.299F * red + 0.587F * green + 0.114F * blue; }
  float chroma() const { return std::max({red, green, blue}) - std::min({red, green, blue}); }
  float dot(Color other) const { return red * other.red + green * other.green + blue * other.blue; }
  float length() const { return std::sqrt(dot(*this)); }

  Color operator+(Color other) const { return {red + other.red, green + other.green, blue + other.blue}; }
  Color operator-(Color other) const { return {red - other.red, green - other.green, blue - other.blue}; }
  Color operator*(float factor) const { return {red * factor, green * factor, blue * factor}; }
};

// In pixels from the top left corner, so that the first pixel's center is (0.5, 0.5).
struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  float l1_norm() const { return std::abs(x) + std::abs(y); }
};

struct Box {
  Point low;
  Point high;

  static Box around(Point center, float reach) { return {center - Point{reach, reach}, center + Point{reach, reach}}; }
  float width() const { return high.x - low.x; }
  float height() const { return high.y - low.y; }
  Point center() const { return (low + high) * 0.5F; }
  Box joined(const Box& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }
};

// A view of rows of red, green, blue and alpha bytes. Alpha is ignored.
struct Picture {
  const std::uint8_t* rgba;
  int width;
  int height;

  Color pixel(int x, int y) const {
    const std::uint8_t* bytes = rgba + 4 * (static_cast<std::size_t>(y) * width + x);
    return {static_cast<float>(bytes[0]), static_cast<float>(bytes[1]), static_cast<float>(bytes[2])};
  }
  bool contains(Point point) const { return point.x >= 0 && point.y >= 0 && point.x < width && point.y < height; }
  // Bilinear. Past the border, the nearest pixel.
  Color at(Point point) const;
  // The mean over a square.
  float luma_around(Point center, float reach) const;
};

// Pixels with their storage.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba{};

  Picture picture() const { return {rgba.data(), width, height}; }
};

// The value that this share of the others lie below. There must be one.
float quantile(std::vector<float> values, float share);

}  // namespace pips::screenshot
