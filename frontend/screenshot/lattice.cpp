// A Hough transform: each badge and each straight piece of the slab's edge votes for the lattices that would put it
// where it is.
#include "frontend/screenshot/lattice.h"

#include <array>

namespace pips::screenshot {
namespace {

// Evidence for a lattice line, along one axis.
struct Vote {
  float place;
  float weight;
  int side;  // The slab reaches past its cells: -1 for an edge before the line, 1 for one after it, 0 for a badge.
};

bool is_page_color(Color color) { return color.luma() > 224 || (color.luma() < 80 && color.chroma() < 24); }

// Edges across x or, transposed, across y.
void vote_for_edges(const Picture& picture, const Box& area, float pitch, bool transposed, std::vector<Vote>& votes) {
  const auto range = [&](bool vertical) {
    const int size = vertical ? picture.height : picture.width;
    return std::array{std::max(2, static_cast<int>(vertical ? area.low.y : area.low.x)),
                      std::min(size - 2, static_cast<int>(vertical ? area.high.y : area.high.x))};
  };
  const auto [first, last] = range(transposed);
  const auto [first_line, last_line] = range(!transposed);
  const int step = std::max(1, static_cast<int>(pitch / 10));
  std::vector<std::array<int, 2>> counts(std::max(last, 0));
  for (int line = first_line; line < last_line; line += step) {
    const auto color = [&](int place) { return transposed ? picture.pixel(line, place) : picture.pixel(place, line); };
    bool was_page = first < last && is_page_color(color(first - 1));
    for (int place = first; place < last; ++place) {
      if (is_page_color(color(place)) == was_page) continue;
      // A domino's outline has the color of the dark theme's page, but not its breadth.
      const int outside = was_page ? place - 1 : place;
      const Color farther = color(std::clamp(outside + (was_page ? -step : step), first, last));
      if (is_slab_color(color(was_page ? place + 1 : place - 2)) && is_page_color(farther) &&
          std::abs(farther.luma() - color(outside).luma()) < 80)
        ++counts[place][was_page ? 0 : 1];
      was_page = !was_page;
    }
  }
  for (int place = first; place < last; ++place)
    for (const int end : {0, 1})
      if (const float length = counts[place][end] * step / pitch; length > 0.25F)
        votes.push_back({static_cast<float>(place), std::sqrt(length), 2 * end - 1});
}

struct Phase {
  float line = 0;
  float score = -1;
};

// The best place for a lattice line near `guess`.
Phase best_phase(const std::vector<Vote>& votes, float guess, float pitch, float margin, float step) {
  constexpr float kReach = 0.05F;
  Phase best;
  for (int shift = -4; shift <= 4; ++shift) {
    Phase phase{guess + shift * step * pitch, 0};
    for (const Vote& vote : votes) {
      const float lines = (vote.place - phase.line) / pitch - vote.side * margin;
      const float miss = (lines - std::floor(lines + 0.5F)) / kReach;
      phase.score += vote.weight * std::max(0.0F, 1 - miss * miss);
    }
    if (phase.score > best.score) best = phase;
  }
  return best;
}

// Tries pitches and origins around a guess, `step` cells apart.
Lattice search_lattices(const std::array<std::vector<Vote>, 2>& votes, const Lattice& guess, float step, int reach) {
  Lattice best = guess;
  float best_score = 0;
  for (int change = -reach; change <= reach; ++change)
    for (const float margin : {0.045F, 0.06F, 0.075F}) {
      const float pitch = guess.pitch * (1 + change * step / 3);
      const Phase across = best_phase(votes[0], guess.origin.x, pitch, margin, step);
      const Phase down = best_phase(votes[1], guess.origin.y, pitch, margin, step);
      if (across.score + down.score <= best_score) continue;
      best_score = across.score + down.score;
      best = {{across.line, down.line}, pitch};
    }
  return best;
}

}  // namespace

bool is_slab_color(Color color) {
  return color.red > color.blue + 8 && color.red > color.green && color.chroma() < 70 && color.luma() > 110;
}

Lattice fit_lattice(const Picture& picture, const std::vector<Badge>& badges) {
  std::vector<float> pitches;
  Point mean;
  for (const Badge& badge : badges) {
    pitches.push_back(badge.pitch);
    mean = mean + badge.center * (1.0F / badges.size());
  }
  const float pitch = quantile(pitches, 0.5F);

  std::array<std::vector<Vote>, 2> votes;
  Box area{mean, mean};
  for (const Badge& badge : badges) {
    const Point corner = badge.center - kBadgeOffset * pitch;
    votes[0].push_back({corner.x, 1, 0});
    votes[1].push_back({corner.y, 1, 0});
    area = area.joined(Box::around(corner, 6 * pitch));
  }
  for (const int axis : {0, 1}) vote_for_edges(picture, area, pitch, axis == 1, votes[axis]);

  const Badge anchor =
      std::ranges::min(badges, {}, [&](const Badge& badge) { return (badge.center - mean).l1_norm(); });
  const Lattice coarse = search_lattices(votes, {anchor.center - kBadgeOffset * pitch, pitch}, 0.012F, 30);
  Lattice lattice = search_lattices(votes, coarse, 0.003F, 6);

  // Labels are read more exactly than the slab's edges are seen, so the badges have the last word on their own places.
  std::array<std::vector<float>, 2> misses;
  for (const Badge& badge : badges) {
    const Point miss = badge.center - lattice.badge_center(lattice.owner_of(badge.center));
    misses[0].push_back(miss.x / pitch);
    misses[1].push_back(miss.y / pitch);
  }
  lattice.badge_offset = kBadgeOffset + Point{quantile(misses[0], 0.5F), quantile(misses[1], 0.5F)};
  return lattice;
}

}  // namespace pips::screenshot
