#include "backends/frontier/packing.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "ir/support/bits.h"

namespace pips::frontier {

Packing::Packing(const Survey& survey) : survey_(survey) {
  if (survey.option_count() >= kMostSlices || !lay_out_fields() || !lay_out_options()) return;
  for (const PackedOption& option : options_) pack(option);
  describe_items();
  tables_.gate_count = gates_.size();
  tables_.gates = gates_.data();
  tables_.needs = needs_.data();
  tables_.fields = field_slices_.data();
  tables_.costs = costs_.data();
  fits_ = fact_count() <= kMostSlices;
}

// No field crosses from one word to the next.
bool Packing::lay_out_fields() {
  constexpr Weight kLargestCapacity = kMostSlices;  // Each amount may need a gate.
  fields_.resize(survey_.item_count());
  Word end = 0;
  Word thresholds = 0;
  const auto place = [&](Field& field, Word bits) {
    field.number = tables_.items++;
    field.bits = bits;
    field.first_bit = end % 64 + bits <= 64 ? end : round_up(end, 64);
    end = field.first_bit + bits;
    if (end <= kMostRowBits)
      root_[field.first_bit / 64] |= (field.capacity != 0 ? field.capacity : low_bits(bits)) << field.first_bit % 64;
  };
  bool any_colored = false;
  for (std::size_t id = 0; id < fields_.size(); ++id) {
    const Survey::ItemFacts& facts = survey_.item(id);
    if (facts.kind == ItemKind::required) place(fields_[id], 1);
    if (facts.kind == ItemKind::counted && survey_.bounds(id).high >= kLargestCapacity) return false;
    any_colored |= facts.kind == ItemKind::colored;
  }
  tables_.required_items = tables_.items;
  for (std::size_t option = 0; any_colored && option < survey_.option_count(); ++option) {
    for (const Entry entry : survey_.entries(option)) {
      if (survey_.item(entry.item).kind != ItemKind::colored) continue;
      std::vector<Color>& colors = fields_[entry.item].colors;
      if (std::ranges::find(colors, entry.color()) == colors.end()) colors.push_back(entry.color());
      if (colors.size() > 64) return false;
    }
  }
  for (std::size_t id = 0; id < fields_.size() && end <= kMostRowBits; ++id) {
    Field& field = fields_[id];
    const ItemKind kind = survey_.item(id).kind;
    if (kind == ItemKind::optional) place(field, 1);
    if (kind == ItemKind::colored) place(field, field.colors.size());
    if (kind != ItemKind::counted) continue;
    field.capacity = survey_.bounds(id).high;
    place(field, std::bit_width(field.capacity));
    field.first_threshold = thresholds;
    thresholds += bit(field.bits);
  }
  if (end > kMostRowBits) return false;
  tables_.row_words = std::max<Word>(round_up(end, 64) / 64, 1);
  thresholds_.resize(thresholds);
  gates_.reserve(std::min(thresholds, kMostSlices));
  return true;
}

// A counting sort by the number of needs.
bool Packing::lay_out_options() {
  const std::size_t count = survey_.option_count();
  RawVector<std::uint16_t> quads_of(count);
  std::array<std::uint16_t, kMostRowBits / 4 + 2> places{};
  for (Word option = 0; option < count; ++option) {
    Word needs = 0;
    bool names_required = false;
    for (const Entry entry : survey_.entries(option)) {
      const Field& field = fields_[entry.item];
      needs += field.bits != 0 ? 1 : 0;
      names_required |= field.bits != 0 && field.number < tables_.required_items;
    }
    if (!names_required) return false;
    quads_of[option] = (needs + 3) / 4;
    ++places[quads_of[option] + 1];
  }
  std::partial_sum(places.begin(), places.end(), places.begin());
  options_.resize(count);
  Word quads = 0;
  for (Word option = 0; option < count; quads += quads_of[option++])
    options_[places[quads_of[option]]++] = {quads, quads_of[option], static_cast<std::uint16_t>(option)};

  const SliceId always = slice_id(never() + 1);
  needs_.assign(quads, {always, always, always, always});
  need_items_.assign(4 * quads, tables_.items);
  effects_.resize((count + 1) * tables_.row_words);
  copies_.assign(count + 1, 1);
  option_counts_.resize(tables_.items);
  return true;
}

// With `step` the lowest set bit of the amount, the capacity is that large if it is a step larger still, or is at most
// a step smaller and has that bit. Both of those amounts are rounder, so the recursion ends at 0 and 2^bits.
SliceId Packing::at_least(const Field& field, Word amount) {
  if (amount == 0) return slice_id(never() + 1);
  if (amount >> field.bits != 0) return slice_id(never());
  SliceId& known = thresholds_[field.first_threshold + amount];
  if (known == 0) {
    const Word step = amount & -amount;
    const Gate gate{at_least(field, amount + step), at_least(field, amount - step),
                    slice_id(field.first_bit + std::countr_zero(step))};
    known = slice_id(fact_count());
    gates_.push_back(gate);
  }
  return known;
}

void Packing::pack(const PackedOption& option) {
  Effect* const effects = &effects_[option.number * tables_.row_words];
  copies_[option.number] = survey_.copies(option.number);
  std::size_t next = 4 * option.first_need;
  for (const Entry entry : survey_.entries(option.number)) {
    const Field& field = fields_[entry.item];
    if (field.bits == 0) continue;
    Effect& effect = effects[field.first_bit / 64];
    SliceId& need = needs_[next / 4].ids[next % 4];
    need_items_[next++] = field.number;
    ++option_counts_[field.number];
    if (field.capacity != 0) {
      need = at_least(field, entry.amount);
      effect.taken += static_cast<std::uint64_t>(entry.amount) << field.first_bit % 64;
    } else if (field.colors.empty()) {
      need = slice_id(field.first_bit);
      effect.taken += bit(field.first_bit % 64);
    } else {
      const Word place = field.first_bit + (std::ranges::find(field.colors, entry.color()) - field.colors.begin());
      need = slice_id(place);
      effect.kept &= ~(low_bits(field.bits) << field.first_bit % 64) | (entry.color() != 0 ? bit(place % 64) : 0);
    }
  }
}

void Packing::describe_items() {
  field_slices_.resize(tables_.items - tables_.required_items);
  costs_.resize(tables_.required_items);
  const double named = std::accumulate(option_counts_.begin(), option_counts_.begin() + tables_.required_items, 1.0);
  likely_depth_ = tables_.required_items * static_cast<double>(options_.size()) / named;
  for (std::size_t id = 0; id < fields_.size(); ++id) {
    const Field& field = fields_[id];
    if (field.bits == 0) continue;
    if (field.number < tables_.required_items) {
      // An item that has lost most of its options lies next to what is already decided. Nothing else keeps the order
      // from jumping about.
      costs_[field.number] = 1 / std::sqrt(static_cast<float>(option_counts_[field.number] + 1));
    } else {
      const Item& item = survey_.bounds(id);
      field_slices_[field.number - tables_.required_items] = {
          static_cast<std::uint16_t>(field.first_bit), static_cast<std::uint16_t>(field.bits),
          item.low > 0 ? at_least(field, item.high - item.low + 1) : slice_id(never())};
    }
  }
}

}  // namespace pips::frontier
