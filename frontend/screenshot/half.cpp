// Pips lie on a 3 by 3 grid. A badge may hide the rim of a corner pip but never its center, so only centers are probed.
#include "frontend/screenshot/half.h"

#include <array>

namespace pips::screenshot {
namespace {

constexpr float kPipSpacing = 0.215F;

struct PipPattern {
  int value;
  unsigned spots;  // An octal digit for each row.
};

// Both ways round, since the pattern turns with the domino.
constexpr PipPattern kPipPatterns[]{{0, 0000}, {1, 0020}, {2, 0401}, {2, 0104}, {3, 0421},
                                    {3, 0124}, {4, 0505}, {5, 0525}, {6, 0707}, {6, 0555}};

}  // namespace

Half read_half(const Picture& picture, Point center, float size, float face) {
  // 0 on the bare face and 1 on a pip.
  const auto darkness = [&](Point offset) {
    return std::clamp((1 - picture.luma_around(center + offset * size, 0.03F * size) / face) / 0.5F, 0.0F, 1.0F);
  };
  std::array<float, 7> misses;  // For each value, the worst probe at the best alignment.
  misses.fill(1);
  for (const float down : {0.0F, -0.03F, 0.03F})
    for (const float right : {0.0F, -0.03F, 0.03F}) {
      const Point shift{right, down};
      // Ink between the spots is something else: text, a pointer or a smudge.
      float stray = 0;
      for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}})
        stray = std::max(stray, darkness(shift + corner * (kPipSpacing / 2)) - 0.25F);
      std::array<float, 9> spots;
      for (int spot = 0; spot < 9; ++spot) {
        const int row = spot / 3;
        spots[spot] = darkness(shift + Point{spot % 3 - 1.0F, row - 1.0F} * kPipSpacing);
      }
      for (const PipPattern& pattern : kPipPatterns) {
        float miss = stray;
        for (int spot = 0; spot < 9; ++spot) miss = std::max(miss, std::abs(spots[spot] - (pattern.spots >> spot & 1)));
        misses[pattern.value] = std::min(misses[pattern.value], miss);
      }
    }

  Half half{{0, 1, 2, 3, 4, 5, 6}};
  std::ranges::sort(half.values, {}, [&](int value) { return misses[value] + 1e-4F * value; });
  const float least = misses[half.values[0]];
  if (least < 0.45F) std::erase_if(half.values, [&](int value) { return misses[value] > least + 0.3F; });
  return half;
}

}  // namespace pips::screenshot
