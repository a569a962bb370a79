// The white patch method: the lightest area of some size is taken for white.
#include "frontend/screenshot/white_balance.h"

#include <array>

namespace pips::screenshot {

std::optional<Bitmap> white_balanced(const Picture& picture) {
  constexpr int kSamples = 100;  // Along each side.
  std::vector<Color> colors;
  for (int row = 0; row < kSamples; ++row)
    for (int column = 0; column < kSamples; ++column)
      colors.push_back(picture.pixel(picture.width * column / kSamples, picture.height * row / kSamples));
  std::ranges::sort(colors, {}, &Color::luma);
  const Color white = colors[colors.size() * 98 / 100];
  const std::array channels{white.red, white.green, white.blue};
  if (const float least = std::ranges::min(channels); least < 150 || least > 242) return std::nullopt;

  Bitmap bitmap{picture.width, picture.height};
  bitmap.rgba.assign(picture.rgba, picture.rgba + std::size_t{4} * picture.width * picture.height);
  for (std::size_t channel = 0; channel < channels.size(); ++channel)
    for (std::size_t index = channel; index < bitmap.rgba.size(); index += 4)
      bitmap.rgba[index] = static_cast<std::uint8_t>(std::min(255.0F, bitmap.rgba[index] * (252 / channels[channel])));
  return bitmap;
}

}  // namespace pips::screenshot
