#pragma once

#include <cstddef>
#include <cstdint>

namespace pips {

// A dense index with a type of its own. It reads as a number, so tables are plain arrays, but only an explicit
// conversion makes one, so an item cannot be passed where an option is wanted.
template <class Tag>
struct Id {
  std::uint32_t value;

  Id() = default;
  constexpr explicit Id(std::size_t index) : value(static_cast<std::uint32_t>(index)) {}
  constexpr operator std::uint32_t() const { return value; }
};

// For fmt.
template <class Tag>
std::uint32_t format_as(Id<Tag> id) {
  return id.value;
}

using ItemId = Id<struct ItemTag>;
using OptionId = Id<struct OptionTag>;
using CellId = Id<struct CellTag>;
using EdgeId = Id<struct EdgeTag>;
using KindId = Id<struct KindTag>;
using TileId = Id<struct TileTag>;
using RegionId = Id<struct RegionTag>;

// The ids from 0 up to `count`, for a range-for.
template <class IdType>
struct IdRange {
  struct Iterator {
    std::size_t index;
    IdType operator*() const { return IdType(index); }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };

  std::size_t count;
  Iterator begin() const { return {0}; }
  Iterator end() const { return {count}; }
};

}  // namespace pips
