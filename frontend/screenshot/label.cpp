// Template matching without segmentation, since small glyphs run together. Every label that the game can show is
// composed from the glyphs and compared with the visible ink by least squares. Glyphs hardly overlap, so what each
// explains at each column is worked out once, and a label's fit is a sum.
#include "frontend/screenshot/label.h"

#include "frontend/screenshot/ink.h"
#include "ir/puzzle.h"

namespace pips::screenshot {
namespace {

constexpr int kGlyphCount = kGlyphNames.size();
constexpr int kGlyphSize = kGlyphColumns * kGlyphRows;
constexpr int kGlyphPlaces = kStripColumns - kGlyphColumns + 1;
constexpr int kLess = kGlyphNames.find('<');
constexpr int kGreater = kGlyphNames.find('>');
constexpr int kEquals = kGlyphNames.find('=');
constexpr int kUnequal = kGlyphNames.find('#');

// Labels are numbered: sums, less-thans and greater-thans by their targets, and then the two signs.
constexpr int kTargets = 100;
constexpr int kLabelCount = 3 * kTargets + 2;

using Shades = std::array<float, kGlyphSize>;
using Misfits = std::array<float, kLabelCount>;  // The share of the ink's energy that each label leaves unexplained.

Label numbered_label(int number) {
  if (number >= 3 * kTargets) return {number == 3 * kTargets ? Rule::equals : Rule::unequal, 0};
  return {std::array{Rule::sum, Rule::less, Rule::greater}[number / kTargets], number % kTargets};
}

// The glyph as it would look with this variance of blur, in rows squared.
Shades blurred(const Glyph& glyph, float variance) {
  Shades shades;
  for (int index = 0; index < kGlyphSize; ++index) shades[index] = (glyph.shades[index] - '0') / 9.0F;
  const int passes = static_cast<int>(std::ceil(2 * variance));
  for (int pass = 0; pass < passes; ++pass)
    for (const int stride : {1, kGlyphRows}) {
      const Shades before = shades;
      const auto at = [&](int index) { return index >= 0 && index < kGlyphSize ? before[index] : 0; };
      for (int index = 0; index < kGlyphSize; ++index)
        shades[index] += variance / passes / 2 * (at(index - stride) + at(index + stride) - 2 * before[index]);
    }
  return shades;
}

// By how much the squared error falls if the glyph starts at this column. A sum for each row lets the loop vectorize.
float explained(const Strip& strip, const Shades& shades, int place) {
  std::array<float, kGlyphRows> sums{};
  for (int start = 0; start < kGlyphSize; start += kGlyphRows) {
    const int at = place * kGlyphRows + start;
    for (int row = 0; row < kGlyphRows; ++row)
      sums[row] += shades[start + row] * (2 * strip.ink[at + row] - strip.visible[at + row] * shades[start + row]);
  }
  float total = 0;
  for (const float sum : sums) total += sum;
  return total;
}

// A glyph mostly lies between two columns. The parabola through a peak and its neighbors gives its gain there.
void interpolate_peaks(std::array<float, kGlyphPlaces>& gains) {
  for (int place = 1; place + 1 < kGlyphPlaces; ++place) {
    const float rise = gains[place] - gains[place - 1];
    const float fall = gains[place] - gains[place + 1];
    if (rise > 0 && fall > 0) gains[place] += (rise - fall) * (rise - fall) / (8 * (rise + fall));
  }
}

using Gains = std::array<std::array<float, kGlyphPlaces>, kGlyphCount>;

// The most that the glyphs from `index` on explain, with that one at `place`, and the whole label centered. `left` is
// where its ink starts, measured like a place.
float best_spacing(const Gains& gains, const std::vector<int>& glyphs, std::size_t index, int place, float left) {
  constexpr float kOffCenter = 3.5F;
  constexpr float kWidestGap = 6.5F;
  const float gain = gains[glyphs[index]][place];
  const float right = place + kGlyphs[glyphs[index]].width / 2;
  if (index + 1 == glyphs.size()) return std::abs(left + right - (kGlyphPlaces - 1)) <= 2 * kOffCenter ? gain : -1e6F;
  const float touching = right + kGlyphs[glyphs[index + 1]].width / 2;
  float best = -1e6F;
  for (int next = std::lround(touching); next < kGlyphPlaces && next <= touching + kWidestGap; ++next)
    if (gains[glyphs[index + 1]][next] > 0) best = std::max(best, best_spacing(gains, glyphs, index + 1, next, left));
  return gain + best;
}

void fit_labels(const Strip& strip, const std::vector<Shades>& shades, Misfits& misfits) {
  float energy = 1e-3F;
  for (const float ink : strip.ink) energy += ink * ink;
  Gains gains;
  for (int glyph = 0; glyph < kGlyphCount; ++glyph) {
    for (int place = 0; place < kGlyphPlaces; ++place) gains[glyph][place] = explained(strip, shades[glyph], place);
    interpolate_peaks(gains[glyph]);
  }
  static const std::vector<std::vector<int>> spellings = [] {
    std::vector<std::vector<int>> all(kLabelCount);
    for (int number = 0; number < kLabelCount; ++number) all[number] = glyphs_of(numbered_label(number));
    return all;
  }();
  for (int number = 0; number < kLabelCount; ++number) {
    const std::vector<int>& glyphs = spellings[number];
    for (int place = 0; place < kGlyphPlaces / 2 + 5; ++place) {
      if (gains[glyphs[0]][place] <= 0) continue;
      const float gain = best_spacing(gains, glyphs, 0, place, place - kGlyphs[glyphs[0]].width / 2);
      misfits[number] = std::min(misfits[number], 1 - gain / energy);
    }
  }
}

}  // namespace

std::string Label::text() const { return badge_of({"", rule, target, {}}); }

std::vector<int> glyphs_of(Label label) {
  if (label.rule == Rule::equals) return {kEquals};
  if (label.rule == Rule::unequal) return {kUnequal};
  std::vector<int> glyphs;
  if (label.rule != Rule::sum) glyphs.push_back(label.rule == Rule::less ? kLess : kGreater);
  if (label.target >= 10) glyphs.push_back(label.target / 10);
  glyphs.push_back(label.target % 10);
  return glyphs;
}

LabelReading read_label(const Picture& picture, const Badge& badge) {
  const Ink ink(picture, badge);
  const auto extent = ink.extent();
  if (!extent) return {{}, false};
  const auto [top, bottom] = *extent;
  const float pixel = kInkRows / (bottom - top);  // In rows.
  std::vector<Shades> shades;
  shades.reserve(kGlyphCount);
  for (const Glyph& glyph : kGlyphs) shades.push_back(blurred(glyph, std::min(0.22F * pixel * pixel, 4.0F)));

  Misfits misfits;
  misfits.fill(1);
  fit_labels(ink.strip(top, bottom), shades, misfits);
  // Blur and hidden parts shift the ends of the ink.
  if (std::ranges::min(misfits) > 0.025F) {
    const float nudge = std::max(0.35F, 0.6F / pixel);
    for (const int up : {-1, 0, 1})
      for (const int down : {-1, 0, 1})
        if (up != 0 || down != 0) fit_labels(ink.strip(top - up * nudge, bottom + down * nudge), shades, misfits);
  }

  constexpr std::size_t kMostLabels = 8;
  const float least = std::max(0.0F, std::ranges::min(misfits));
  // The sign for "not equal" has been redrawn over time, and is like no other.
  LabelReading reading{{}, least < (least == misfits.back() ? 0.35F : 0.15F)};
  for (auto* best = std::ranges::min_element(misfits); *best < std::min(1.0F, 1.4F * least + 0.015F);
       best = std::ranges::min_element(misfits)) {
    if (reading.labels.size() == kMostLabels) return {reading.labels, false};
    reading.labels.push_back(numbered_label(best - misfits.data()));
    *best = 1;
  }
  return reading;
}

}  // namespace pips::screenshot
