#include "backends/bidirectional/site_orders.h"

#include <utility>

#include "backends/support/rough_math.h"

namespace pips::bidirectional {
namespace {

// All measured on generated boards of 12 to 24 dominoes. Widths are in doublings of the nodes.
constexpr float kSiteWidth = 1;
constexpr float kJumpWidth = 1.5;  // Counts against a site that is not next to the frontier.
constexpr float kFirstNoise = 4;   // The narrowest start is seldom the best.
constexpr float kNoise = 0.6;
// Building takes about so much for each placement and option, times the nodes that the width stands for.
constexpr Work kWorkPerPlacementGuessed = 32;
constexpr Work kWorkPerOptionGuessed = 4;
constexpr double kDoublingsPerWidth = 0.4;
constexpr Work kWorkPerSiteWeighed = 12;
constexpr Work kWorkPerSiteCompared = 1.5;

}  // namespace

SiteOrders::SiteOrders(const Relaxation& relaxation) : relaxation_(relaxation) {
  uses_.reserve(relaxation.sites + relaxation.fields.size());
  for (std::size_t site = 0; site < relaxation.sites; ++site)
    uses_.push_back({relaxation.placements_at[site], kSiteWidth});
  for (const Relaxation::Field& field : relaxation.fields) uses_.push_back({0, field.width});
  for (std::size_t number = 0; number < relaxation.placements.size(); ++number) {
    const Relaxation::Placement& placement = relaxation.placements[number];
    Wide named = placement.sites;
    for (std::size_t field = 0; field < relaxation.fields.size(); ++field) {
      if ((placement.fields & relaxation.fields[field].bits) == 0) continue;
      named |= Wide{1} << (relaxation.sites + field);
      uses_[relaxation.sites + field].placements |= Wide{1} << number;
    }
    for (const int site : SetBits{placement.sites}) near_[site] |= named;
  }
}

float SiteOrders::widening(std::size_t site, Wide decided) {
  const Wide after = decided | relaxation_.placements_at[site];
  float change = 0;
  for_each_bit(near_[site], [&](int number) {
    const Use& use = uses_[number];
    const bool opens = (use.placements & decided) == 0;
    const bool closes = (use.placements & ~after) == 0 && (use.placements & ~decided) != 0;
    change += use.width * (static_cast<float>(opens) - static_cast<float>(closes));
  });
  spent_ += kWorkPerSiteWeighed;
  return change;
}

SiteOrders::Proposal SiteOrders::completed(SiteOrder order) {
  std::uint64_t left = low_bits(relaxation_.sites);
  std::uint64_t stale = left;
  Wide decided = 0;
  const auto take = [&](int site) {
    left &= ~bit(site);
    decided |= relaxation_.placements_at[site];
    for (const int other : SetBits{left}) stale |= std::uint64_t{(near_[other] & near_[site]) != 0} << other;
  };
  for (const int site : order) take(site);
  order.reserve(relaxation_.sites);
  std::array<float, Relaxation::kMostSites> changes{};
  std::array<float, Relaxation::kMostSites> scores{};
  Work build_work = 0;
  float width = 0;
  while (order.size() < relaxation_.sites) {
    for (const int site : SetBits{std::exchange(stale, 0) & left}) {
      const float noise = static_cast<float>(random_() % 1024) / 1024 * (order.empty() ? kFirstNoise : kNoise);
      changes[site] = widening(site, decided);
      scores[site] = changes[site] + noise + ((relaxation_.placements_at[site] & decided) == 0 ? kJumpWidth : 0);
    }
    int best = std::countr_zero(left);
    for (const int site : SetBits{left}) best = scores[site] < scores[best] ? site : best;
    for_each_bit(relaxation_.placements_at[best] & ~decided, [&](int number) {
      const Relaxation::Placement& placement = relaxation_.placements[number];
      build_work += (kWorkPerPlacementGuessed + kWorkPerOptionGuessed * (placement.end - placement.begin)) *
                    rough_exp2(kDoublingsPerWidth * width);
    });
    width += changes[best];
    order.push_back(best);
    take(best);
    spent_ += kWorkPerSiteCompared * static_cast<double>(relaxation_.sites - order.size());
  }
  return {std::move(order), build_work};
}

SiteOrder SiteOrders::mutant_of(SiteOrder order) {
  if (random_() % 2 == 0) std::ranges::reverse(order);
  order.resize(random_() % order.size());
  return completed(std::move(order)).order;
}

}  // namespace pips::bidirectional
