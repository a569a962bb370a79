#include "backends/frontier/embedding.h"

#include <algorithm>
#include <cmath>

namespace pips::frontier {
namespace {

// Smoothing draws all points together, and both axes toward the longest. So they are kept centered, at right angles
// and of one length.
void orthonormalize(std::vector<Point>& points) {
  const auto mean = [&](const auto& value) {
    double sum = 0;
    for (const Point& point : points) sum += value(point);
    return static_cast<float>(sum / static_cast<double>(points.size()));
  };
  for (const int axis : {0, 1}) {
    const float center = mean([&](const Point& point) { return point[axis]; });
    const float along = axis == 0 ? 0 : mean([](const Point& point) { return point[0] * point[1]; });
    for (Point& point : points) point[axis] -= center + along * point[0];
    const float scale = 1 / std::sqrt(mean([&](const Point& point) { return point[axis] * point[axis]; }) + 1e-20F);
    for (Point& point : points) point[axis] *= scale;
  }
}

template <class List, class Lookup>
Point mean_of(const List& list, const Lookup& lookup) {
  Point sum{};
  float count = 1e-20F;
  for (const auto& member : list) {
    const Point* const point = lookup(member);
    if (point == nullptr) continue;
    sum = {sum[0] + (*point)[0], sum[1] + (*point)[1]};
    count += 1;
  }
  return {sum[0] / count, sum[1] / count};
}

}  // namespace

std::vector<Point> embed(const Incidence& incidence, std::vector<Point> points, std::size_t rounds,
                         std::size_t longest_column) {
  constexpr std::size_t kRoundsBetweenScalings = 8;
  std::vector<Point> items(incidence.columns.size());
  for (std::size_t round = 0; round < rounds; ++round) {
    poll_stop();
    if (round % kRoundsBetweenScalings == 0) orthonormalize(points);
    for (std::size_t item = 0; item < items.size(); ++item)
      items[item] = mean_of(incidence.columns[item], [&](Use use) { return &points[use.option]; });
    for (std::size_t option = 0; option < points.size(); ++option)
      points[option] = mean_of(incidence.rows[option], [&](Entry entry) {
        return incidence.columns[entry.item].size() <= longest_column ? &items[entry.item] : nullptr;
      });
  }
  orthonormalize(points);
  return points;
}

std::vector<Word> order_along(const std::vector<Point>& points, const Lists<Word>& groups, Point direction) {
  std::vector<std::pair<float, Word>> met;
  for (Word group = 0; group < groups.size(); ++group) {
    const Point center = mean_of(groups[group], [&](Word option) { return &points[option]; });
    met.emplace_back(center[0] * direction[0] + center[1] * direction[1], group);
  }
  std::ranges::sort(met);
  std::vector<Word> order;
  order.reserve(met.size());
  for (const auto& [distance, group] : met) order.push_back(group);
  return order;
}

}  // namespace pips::frontier
