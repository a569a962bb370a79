#pragma once

#include <array>

#include "backends/bidirectional/kernel.h"
#include "backends/bidirectional/pieces.h"

namespace pips::bidirectional {

// The pieces that have been taken: a bit for each copy of each. A sweep from side 0 takes the copies of one piece
// in rising order and one from side 1 in falling order, so that two subsets which meet are complements.
using Subset = std::uint32_t;
inline constexpr int kSubsetBits = 32;

// A cover in which pieces may be taken any number of times. Its other items are of two kinds:
//
//   a *site*, such as a cell, takes exactly one option, and every option names at least one
//   any other has a *field* in a word. An option fits if `(word + added) & conflicts` is 0, and then also adds `set`
//
// A counted field starts so that passing its upper bound carries into a guard bit above it. A colored one holds its
// color and that color's complement, so that two colors always conflict. Implied items are left out.
struct Relaxation {
  static constexpr std::size_t kMostSites = 64;
  static constexpr std::size_t kMostPlacements = 128;
  static constexpr int kOptionBits = 24;
  static constexpr std::size_t kMostFloors = 32;

  using Weights = std::array<Weight, kMostFloors>;  // [floor]

  struct Option {
    Wide added;
    Wide conflicts;
    Wide set;
    Word piece;  // Its lowest bit in a Subset.
    Word twins;  // That it stands for.
    OptionId origin;
  };
  // The options that name the same sites.
  struct Placement {
    std::uint64_t sites = 0;
    Wide fields = 0;  // All the bits of those that they name.
    Word begin = 0;
    Word end = 0;
    Weights heaviest{};
  };
  struct Field {
    Wide bits;
    float width;  // A guess at the doublings of the nodes while it is open.
  };
  // A counted field with a lower bound.
  struct Floor {
    Wide unit;
    Weight low;
  };

  // Nothing if there are no pieces, or too many of anything.
  static std::optional<Relaxation> of(const Survey& survey, Twins twins);

  std::size_t sites = 0;
  std::vector<Placement> placements;
  std::array<Wide, kMostSites> placements_at{};  // [site]
  RawVector<Option> options;
  std::vector<Field> fields;
  std::vector<Floor> floors;
  Wide root = 0;
  Wide guards = 0;
  Wide under = 0;  // Adding it carries into the guard of each field that has met its lower bound.
  int field_bits = 0;

  Subset whole() const { return low_bits(depth); }
  // The copies of a piece that a side takes before this one.
  Subset earlier_copies(int side, Word piece) const {
    return copies[piece] & (side == 0 ? low_bits(piece) : ~low_bits(piece + 1));
  }

  std::size_t depth = 0;  // The options in a solution, and the bits of a subset.
  int low_count = 0;      // Of those bits, that a state keeps.
  bool has_copies = false;
  Twins twins = Twins::merged;               // If so, arcs that differ only in their option are twins too.
  std::array<Subset, kSubsetBits> copies{};  // [bit]: all those of its piece.
};

}  // namespace pips::bidirectional
