#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace pips {

// Random choices that are the same for a seed on every platform. The standard fixes the engine's output, but not
// that of its distributions or of std::shuffle.
class RandomGenerator {
 public:
  explicit RandomGenerator(std::uint64_t seed) : engine_(seed) {}

  int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }
  bool percent(int chance) { return below(100) < chance; }

  // An index, as likely as its weight.
  template <class Weights>
  int weighted(const Weights& weights) {
    int total = 0;
    for (const int weight : weights) total += weight;
    int index = 0;
    for (int drawn = below(total); drawn >= weights[index]; ++index) drawn -= weights[index];
    return index;
  }

  template <class T>
  void shuffle(std::vector<T>& list) {
    for (std::size_t size = list.size(); size > 1; --size) std::swap(list[size - 1], list[below(size)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace pips
