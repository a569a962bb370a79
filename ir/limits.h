#pragma once

#include <cstddef>
#include <cstdint>

// What the readers accept. Everything behind them may rely on these.
namespace pips::limits {

inline constexpr int kPips = 63;  // A set of values fits one word.
inline constexpr std::size_t kDominoes = 1000;
inline constexpr std::size_t kCells = 2 * kDominoes;
inline constexpr int kCoordinate = 1'000'000;                       // Either sign.
inline constexpr std::int64_t kTarget = 1'000'000'000'000'000'000;  // Either sign.
inline constexpr std::int32_t kWeight = 1'000'000'000;  // Bounds too. Two of them add up in 32 bits, any number in 64.
inline constexpr std::int64_t kOpenTotal = 9'000'000'000'000'000'000;  // All weights on an item with no upper bound.
inline constexpr std::size_t kItems = 10'000'000;
inline constexpr std::size_t kOptions = 20'000'000;
inline constexpr std::size_t kEntries = 200'000'000;

}  // namespace pips::limits
