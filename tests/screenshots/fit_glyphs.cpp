// Prints frontend/screenshot/glyphs.cpp: the mean of each sign over the large, unclipped badges of a corpus.
//
// usage: pips-fit-glyphs CORPUS [STEM...]
//
// Screenshots that are named are left out, to measure the reader on.
#include <iostream>
#include <set>

#include "frontend/screenshot/decode/decode.h"
#include "frontend/screenshot/ink.h"
#include "frontend/screenshot/reading.h"
#include "ir/support/format.h"
#include "pips/files.h"
#include "tests/support/screenshot_corpus.h"

namespace pips::screenshot {
namespace {

struct Samples {
  std::array<float, kGlyphColumns * kGlyphRows> ink{};
  std::array<float, kGlyphColumns * kGlyphRows> visible{};
  float widths = 0;
  int count = 0;
};
using Font = std::array<Samples, kGlyphNames.size()>;

// Where each run of inked columns begins and ends.
std::vector<std::array<float, 2>> segment(const Strip& strip) {
  std::vector<std::array<float, 2>> spans;
  float before = 0;
  for (int column = 0; column < kStripColumns; ++column) {
    const auto* top = &strip.ink[column * kGlyphRows];
    const float ink = *std::max_element(top, top + kGlyphRows);
    if ((ink > 0.5F) != (before > 0.5F)) {
      if (ink > 0.5F) spans.emplace_back();
      spans.back()[ink > 0.5F ? 0 : 1] = column - (ink - 0.5F) / (ink - before);
    }
    before = ink;
  }
  return spans;
}

void add_sample(const Strip& strip, std::array<float, 2> span, Samples& samples) {
  ++samples.count;
  samples.widths += span[1] - span[0];
  for (int column = 0; column < kGlyphColumns; ++column) {
    const float source = (span[0] + span[1] - (kGlyphColumns - 1)) / 2 + column;
    if (source < span[0] - 1.2F || source > span[1] + 1.2F) continue;  // The next glyph may start there.
    const int left = static_cast<int>(source);
    for (int row = 0; row < kGlyphRows; ++row)
      for (const auto& [from, weight] : {std::pair{left, left + 1 - source}, std::pair{left + 1, source - left}}) {
        samples.ink[column * kGlyphRows + row] += weight * strip.ink.at(from * kGlyphRows + row);
        samples.visible[column * kGlyphRows + row] += weight * strip.visible.at(from * kGlyphRows + row);
      }
  }
}

void add_screenshot(const testing::RealScreenshot& real, Font& font) {
  const Bitmap bitmap = decode(read_file(real.path));
  const Picture picture = bitmap.picture();
  const Lattice lattice = read_pixels(picture).lattice;
  const Cell corner = CellNames(real.puzzle).corner();
  for (const Region& region : real.puzzle.regions) {
    const Cell last = std::ranges::max(region.cells);
    const Point center = lattice.badge_center({last.row - corner.row, last.column - corner.column});
    const std::optional<Badge> badge = badge_at(picture, center, lattice.pitch, {200, 200, 200});
    if (region.rule == Rule::empty || !badge) continue;
    const Ink ink(picture, *badge);
    const auto extent = ink.extent();
    if (!extent || (*extent)[1] - (*extent)[0] < kInkRows) continue;
    const Strip strip = ink.strip((*extent)[0], (*extent)[1]);
    const std::vector<int> glyphs = glyphs_of({region.rule, region.target});
    const auto spans = segment(strip);
    if (spans.size() != glyphs.size()) continue;
    for (std::size_t index = 0; index < spans.size(); ++index) add_sample(strip, spans[index], font[glyphs[index]]);
  }
}

void print(const Font& font) {
  std::cout << "// Made by tests/screenshots/fit_glyphs.cpp.\n#include \"frontend/screenshot/glyphs.h\"\n\n"
               "namespace pips::screenshot {\n\nconstinit const std::array<Glyph, kGlyphNames.size()> kGlyphs{{\n";
  for (std::size_t glyph = 0; glyph < font.size(); ++glyph) {
    const Samples& samples = font[glyph];
    std::cout << format("    // {}, from {} samples\n    {{{:.1f}F,", kGlyphNames[glyph], samples.count,
                        samples.widths / std::max(1, samples.count));
    std::string shades;
    for (std::size_t index = 0; index < samples.ink.size(); ++index)
      shades += static_cast<char>('0' + std::lround(9 * samples.ink[index] / std::max(0.5F, samples.visible[index])));
    constexpr std::size_t kLine = 4 * kGlyphRows;
    for (std::size_t start = 0; start < shades.size(); start += kLine)
      std::cout << format("\n     \"{}\"", shades.substr(start, kLine));
    std::cout << "},\n";
  }
  std::cout << "}};\n\n}  // namespace pips::screenshot\n";
}

}  // namespace
}  // namespace pips::screenshot

int main(int count, char** arguments) {
  if (count < 2) {
    std::cerr << "usage: pips-fit-glyphs CORPUS [STEM...]\n";
    return 2;
  }
  const std::set<std::string> left_out(arguments + 2, arguments + count);
  pips::screenshot::Font font;
  for (const auto& real : pips::testing::real_screenshots(arguments[1]))
    if (!left_out.contains(pips::stem_of(real.path))) pips::screenshot::add_screenshot(real, font);
  pips::screenshot::print(font);
}
