#pragma once

#include <span>
#include <vector>

#include "backends/support/aligned_words.h"
#include "ir/cover.h"

namespace pips {

// Twins are neighboring options with equal entries, of which a solution can hold only one: a domino either way round
// inside a sum region, say. Where nobody asks which was taken, one can stand for all.
enum class Twins : std::uint8_t { apart, merged };

// What an item comes to, given the options that name it.
enum class ItemKind : std::uint8_t {
  unused,    // Nothing names or needs it, or another item implies it.
  required,  // Exactly one option.
  optional,  // At most one.
  counted,   // Bounds on the total weight of several.
  colored,
};

// What every engine wants to know of a cover, found in one pass over it. The options that can fit are numbered densely.
class Survey {
 public:
  struct ItemFacts {
    std::uint64_t leaders = UINT64_MAX;  // Those of the first 64 items that come before it in each of its options.
    Word options = 0;
    std::int32_t least = INT32_MAX;  // Of its entries' amounts, in which colors are negative.
    std::int32_t most = INT32_MIN;
    ItemKind kind = ItemKind::unused;

    bool takes_one() const { return kind == ItemKind::required || kind == ItemKind::optional; }
  };

  // `ways`, unless empty, gives for each option id how many it stands for. With none, it is left out.
  Survey(const Cover& cover, Twins twins, std::span<const Word> ways = {});

  const Cover& cover() const { return cover_; }
  std::size_t item_count() const { return items_.size(); }
  const ItemFacts& item(std::size_t id) const { return items_[id]; }
  const Item& bounds(std::size_t id) const { return cover_.item(ItemId(id)); }

  std::size_t option_count() const { return options_.size(); }
  std::size_t entry_count() const { return entry_count_; }
  OptionId origin(std::size_t option) const { return options_[option].origin; }
  Word copies(std::size_t option) const { return options_[option].copies; }  // The options that it stands for.
  // Those on unused items too.
  std::span<const Entry> entries(std::size_t option) const { return cover_.entries(origin(option)); }

 private:
  struct Option {
    OptionId origin;
    Word copies;
  };

  void survey_options(Twins twins, std::span<const Word> ways);
  bool is_twin_of_last(std::span<const Entry> entries) const;
  bool is_implied(const Item& item, const ItemFacts& facts) const;
  void classify_items();

  const Cover& cover_;
  std::vector<ItemFacts> items_;
  RawVector<Option> options_;
  std::size_t entry_count_ = 0;
};

}  // namespace pips
