#include "backends/estimate/profile.h"

#include <cmath>

namespace pips::estimation {
namespace {

// All measured on boards of 28 to 120 dominoes.
constexpr double kLossFading = 0.93;        // With each layer back, as the states' descendants become more alike.
constexpr double kWideningOverLoss = 0.27;  // In logarithms.
constexpr double kLeastWidening = 0.25;
constexpr double kMostWideningOfLayer = 32;

}  // namespace

void Profile::record(std::size_t depth, double states, Work work, double loss) {
  if (depth >= layers_.size()) layers_.resize(depth + 1);
  layers_[depth].states += states;
  layers_[depth].work += work;
  layers_[depth].loss += loss * states;
}

void Profile::add(const Profile& other) {
  for (std::size_t depth = 0; depth < other.layers_.size(); ++depth) {
    const Layer& layer = other.layers_[depth];
    record(depth, layer.states, layer.work, layer.loss / layer.states);
  }
}

std::vector<double> Profile::widening() const {
  if (layers_.empty()) return {1};
  std::vector<double> factors(layers_.size());
  double loss = 0;
  Work even = 0;
  Work widened = 0;
  for (std::size_t depth = layers_.size(); depth-- > 0;) {
    const Work each = layers_[depth].work / layers_[depth].states;
    loss = kLossFading * loss + layers_[depth].loss / layers_[depth].states;
    factors[depth] = std::exp(kWideningOverLoss * loss) / std::sqrt(each);
    even += each;
    widened += each * factors[depth];
  }
  for (double& factor : factors) factor = std::clamp(factor * even / widened, kLeastWidening, kMostWideningOfLayer);
  return factors;
}

}  // namespace pips::estimation
