#pragma once

#include <array>
#include <span>
#include <vector>

#include "backends/diagram/diagram.h"
#include "backends/frontier/block.h"
#include "backends/support/survey.h"

namespace pips::frontier {

constexpr SliceId slice_id(std::size_t place) { return place * kSliceWords; }

// A cover re-encoded so that a whole state is one short row of bits, with a field for each item:
//
//   an item that takes one option at most    a bit, set while it is unused
//   a counted item                           its residual capacity, in binary
//   a colored item                           a bit for each color that it can still take, and for its use without one
//
// Invariant: an option is live exactly when the row meets its needs. That is so only where each option names a
// required item, since then no branch has to remember what an earlier one tried.
class Packing {
 public:
  explicit Packing(const Survey& survey);
  Packing(const Packing&) = delete;
  Packing& operator=(const Packing&) = delete;

  // Whether the cover can be written so. If not, there is nothing else to ask.
  bool fits() const { return fits_; }

  const SliceTables& tables() const { return tables_; }
  std::size_t fact_count() const { return never() + 2 + gates_.size(); }
  // Those with equally many needs are neighbors, since a loop whose length repeats is predicted.
  std::span<const PackedOption> options() const { return options_; }
  // The item of each need. The needs that only fill up a quad have the item one past the last.
  std::span<const std::uint16_t> items_of(const PackedOption& option) const {
    return {&need_items_[4 * option.first_need], 4 * std::size_t{option.need_quads}};
  }
  std::span<const Word> option_counts() const { return option_counts_; }  // [item]

  const std::uint64_t* root() const { return root_.data(); }
  // [option][word]: taking the option turns the word into `(word - taken) & kept`.
  struct Effect {
    std::uint64_t taken = 0;
    std::uint64_t kept = UINT64_MAX;
  };
  const Effect* effects() const { return effects_.data(); }
  const Word* copies() const { return copies_.data(); }  // [option]: the twins that it stands for.
  OptionId origin(Word option) const { return option == idle_option() ? Diagram::kNoOption : survey_.origin(option); }
  double needs_per_option() const { return 4.0 * needs_.size() / std::max<std::size_t>(options_.size(), 1); }
  // The options in a solution, if each has the mean number of required items.
  double likely_depth() const { return likely_depth_; }
  // Required items have the lowest numbers.
  Word number_of(ItemId item) const { return fields_[item].number; }
  // An extra option that changes nothing, by which the root is made as any other state is.
  Word idle_option() const { return options_.size(); }

 private:
  struct Field {
    std::vector<Color> colors;  // One for each bit, and 0 for no color.
    Word number = 0;
    Word capacity = 0;  // Of a counted item.
    Word first_bit = 0;
    Word bits = 0;  // None if the item is unused.
    Word first_threshold = 0;
  };

  std::size_t never() const { return 64 * tables_.row_words; }
  bool lay_out_fields();
  bool lay_out_options();
  SliceId at_least(const Field& field, Word amount);
  void pack(const PackedOption& option);
  void describe_items();

  const Survey& survey_;
  bool fits_ = false;
  double likely_depth_ = 0;
  SliceTables tables_{};
  std::vector<Field> fields_;        // [item of the cover]
  std::vector<SliceId> thresholds_;  // 0 until its gate is made.
  std::vector<Gate> gates_;
  std::vector<Quad> needs_;
  std::vector<std::uint16_t> need_items_;
  std::vector<FieldSlices> field_slices_;
  std::vector<float> costs_;
  std::vector<Word> option_counts_;
  RawVector<PackedOption> options_;
  std::array<std::uint64_t, kMostRowWords> root_{};
  std::vector<Effect> effects_;
  std::vector<Word> copies_;
};

}  // namespace pips::frontier
