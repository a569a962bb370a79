#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <random>

#include "ir/cover.h"
#include "ir/support/count.h"

// Covers whose counts are known, at sizes past brute force.
namespace pips::testing {

// Any domino may lie on any two neighbors, in so many colors.
inline Cover tilings(int rows, int columns, int colors = 1) {
  Cover cover;
  for (int cell = 0; cell < rows * columns; ++cell) cover.add_primary();
  for (int cell = 0; cell < rows * columns; ++cell) {
    for (int color = 0; color < 2 * colors; ++color) {
      const bool across = color < colors;
      const int other = cell + (across ? 1 : columns);
      if (across ? other % columns != 0 : other < rows * columns)
        cover.add_option({{Entry::weighted(ItemId(cell)), Entry::weighted(ItemId(other))}});
    }
  }
  return cover;
}

// Of two cells by `length`, which are the Fibonacci numbers.
inline Count strip_tilings(int length) {
  Count before = 1;
  Count ways = 1;
  for (int cells = 2; cells <= length; ++cells) ways += std::exchange(before, ways);
  return ways;
}

// Each pigeon gets a hole of its own, but not the one with its number if `deranged`.
inline Cover pigeons(int count, int holes, bool deranged = false) {
  Cover cover;
  for (int item = 0; item < count + holes; ++item) cover.add_item({item < count ? 1 : 0, 1, item < count});
  for (int pigeon = 0; pigeon < count; ++pigeon)
    for (int hole = 0; hole < holes; ++hole)
      if (!deranged || hole != pigeon)
        cover.add_option({{Entry::weighted(ItemId(pigeon)), Entry::weighted(ItemId(count + hole))}});
  return cover;
}

// The numbers from 1 in a square, with equal sums in its rows, columns and diagonals.
inline Cover magic_squares(int size) {
  const int cells = size * size;
  Cover cover;
  for (int item = 0; item < 2 * cells; ++item) cover.add_primary();
  for (int line = 0; line < 2 * size + 2; ++line) cover.add_primary(size * (cells + 1) / 2, size * (cells + 1) / 2);
  for (int cell = 0; cell < cells; ++cell) {
    for (int value = 1; value <= cells; ++value) {
      std::vector<Entry> entries{Entry::weighted(ItemId(cell)), Entry::weighted(ItemId(cells + value - 1))};
      const auto add = [&](int line) { entries.push_back(Entry::weighted(ItemId(2 * cells + line), value)); };
      add(cell / size);
      add(size + cell % size);
      if (cell / size == cell % size) add(2 * size);
      if (cell / size + cell % size == size - 1) add(2 * size + 1);
      cover.add_option(entries);
    }
  }
  return cover;
}

// The same cover with its items and options in another order.
inline Cover shuffled(const Cover& cover, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<std::size_t> old_items(cover.item_count());
  std::iota(old_items.begin(), old_items.end(), 0);
  std::ranges::shuffle(old_items, random);
  Cover made;
  std::vector<ItemId> new_items(old_items.size());
  for (const std::size_t item : old_items) new_items[item] = made.add_item(cover.item(ItemId(item)));
  std::vector<OptionId> options;
  for (const OptionId option : cover.options()) options.push_back(option);
  std::ranges::shuffle(options, random);
  for (const OptionId option : options) {
    std::vector<Entry> entries;
    for (const Entry entry : cover.entries(option)) entries.push_back({new_items[entry.item], entry.amount});
    made.add_option(entries);
  }
  return made;
}

inline Count power(const Count& base, int exponent) { return exponent == 0 ? 1 : base * power(base, exponent - 1); }

}  // namespace pips::testing
