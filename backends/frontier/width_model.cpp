#include "backends/frontier/width_model.h"

#include <algorithm>

namespace pips::frontier {
namespace {

// Iterative proportional fitting: each item in turn scales its options until their expected total meets its bounds.
std::vector<float> fit_marginals(const Survey& survey, const Incidence& incidence) {
  constexpr int kRounds = 3;  // Ten save a tenth of the nodes on boards, and nothing on tilings.
  std::vector<float> marginals(survey.option_count(), 0.5F);
  for (int round = 0; round < kRounds; ++round) {
    for (std::size_t item = 0; item < survey.item_count(); ++item) {
      const Survey::ItemFacts& facts = survey.item(item);
      poll_stop(item, 64);
      if (facts.kind == ItemKind::colored) continue;
      const bool counted = facts.kind == ItemKind::counted;
      float total = 1e-20F;
      for (const Use use : incidence.columns[item])
        total += marginals[use.option] * static_cast<float>(counted ? use.amount : 1);
      const auto low = static_cast<float>(counted ? survey.bounds(item).low : facts.kind == ItemKind::required);
      const float scale = std::clamp(total, low, counted ? static_cast<float>(survey.bounds(item).high) : 1) / total;
      for (const Use use : incidence.columns[item])
        marginals[use.option] = std::clamp(marginals[use.option] * scale, 1e-9F, 1.0F);
    }
  }
  return marginals;
}

}  // namespace

WidthModel::WidthModel(const Survey& survey, const Incidence& incidence) : items_(survey.item_count()) {
  // As fine as a word allows, up to where more digits only break ties at random.
  const auto one = static_cast<float>(std::clamp<std::size_t>(INT32_MAX / (survey.option_count() + 1), 1, 1024));
  for (const float marginal : fit_marginals(survey, incidence))
    masses_.push_back(1 + static_cast<Word>(marginal * one));
  for (std::size_t item = 0; item < items_.size(); ++item) {
    const Survey::ItemFacts& facts = survey.item(item);
    const Item& bounds = survey.bounds(item);
    Word total = 0;
    std::int64_t supply = 0;
    std::uint64_t colors = 0;
    for (const Use use : incidence.columns[item]) {
      total += masses_[use.option];
      supply += use.amount;
      colors |= std::uint64_t{1} << (use.amount & 63);
    }
    float values = 1;
    if (facts.kind == ItemKind::colored) values = static_cast<float>(std::max(std::popcount(colors) - 1, 1));
    if (facts.kind == ItemKind::counted) values = static_cast<float>(supply <= bounds.high ? bounds.low : bounds.high);
    if (facts.kind == ItemKind::optional) values = std::sqrt(std::min(static_cast<float>(total) / one, 1.0F));
    const auto mass = static_cast<float>(std::max<Word>(total, 1));
    items_[item] = {total, 2 * values / mass,
                    facts.kind == ItemKind::counted ? static_cast<float>(supply) / mass : 1e9F};
  }
}

}  // namespace pips::frontier
