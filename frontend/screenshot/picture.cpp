#include "frontend/screenshot/picture.h"

#include "ir/support/error.h"
#include "ir/support/format.h"

namespace pips::screenshot {

void check_size(std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) throw InputError("the picture is empty");
  if (width > kLongestSide || height > kLongestSide || width * height > kMostPixels)
    throw InputError(format("the picture is {} by {} pixels, past the limit of {} million in all and {} a side", width,
                            height, kMostPixels / 1'000'000, kLongestSide));
}

Color Picture::at(Point point) const {
  const float x = std::clamp(point.x - 0.5F, 0.0F, width - 1.0F);
  const float y = std::clamp(point.y - 0.5F, 0.0F, height - 1.0F);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const int right = std::min(left + 1, width - 1);
  const auto along = [&](int row) { return pixel(left, row) * (1 - (x - left)) + pixel(right, row) * (x - left); };
  return along(top) * (1 - (y - top)) + along(std::min(top + 1, height - 1)) * (y - top);
}

float Picture::luma_around(Point center, float reach) const {
  const int steps = std::clamp(static_cast<int>(2 * reach + 0.7F), 1, 3);
  const auto offset = [&](int step) { return reach * (2 * step + 1 - steps) / steps; };
  float total = 0;
  for (int row = 0; row < steps; ++row)
    for (int column = 0; column < steps; ++column) total += at(center + Point{offset(column), offset(row)}).luma();
  return total / (steps * steps);
}

float quantile(std::vector<float> values, float share) {
  const auto place = values.begin() + std::lround(share * (values.size() - 1));
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

}  // namespace pips::screenshot
