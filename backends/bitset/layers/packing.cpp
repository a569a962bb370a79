#include "backends/bitset/layers/packing.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace pips::bitset {

Packing::Packing(const Matrix& matrix) : matrix_(matrix) {
  const Tables& tables = matrix.tables();
  if (!is_small_enough(matrix) || tables.branches_on_tallied || !tables.narrow_tallies) return;
  // One order for a whole layer is a poor guide where items have this many options: pentominoes take four times the
  // nodes that a choice for each state does, and each node has more to look at.
  constexpr std::size_t kMostOptionsPerItem = 100;
  if (tables.step_starts[matrix.option_count()].required > kMostOptionsPerItem * matrix.required_count()) return;
  if (!lay_out_fields()) return;
  lay_out_options();
  for (const PackedOption& option : options_) pack(option);
  describe_items();
  tables_.gate_count = gates_.size();
  tables_.gates = gates_.data();
  tables_.needs = needs_.data();
  tables_.needy = needy_.data();
  tables_.owners = owners_.data();
  tables_.costs = costs_.data();
  fits_ = fact_count() <= kMostSlices;
}

// No field crosses from one word to the next.
bool Packing::lay_out_fields() {
  const Tables& tables = matrix_.tables();
  tables_.required_items = matrix_.required_count();
  tables_.items = matrix_.item_count();
  fields_.resize(tables_.items);
  Field* const tallied = fields_.data() + tables_.required_items;
  for (const TallyStep& step : std::span(tables.tallies, tables.step_starts[matrix_.option_count()].tallies)) {
    if (step.keep != 0) continue;
    if (-step.weight >= 64) return false;
    tallied[step.lane].colors |= bit(-step.weight);
  }
  Word end = 0;
  Word thresholds = 0;
  for (Word item = 0; item < tables_.items; ++item) {
    Field& field = fields_[item];
    field.room = item < tables_.required_items ? 0 : matrix_.root_room(item - tables_.required_items);
    if (field.colors != 0) field.bits = std::popcount(field.colors);
    if (field.room != 0) field.bits = std::bit_width(field.room);
    field.first_bit = end % 64 + field.bits <= 64 ? end : round_up(end, 64);
    end = field.first_bit + field.bits;
    if (end > kMostRowBits) return false;
    root_[field.first_bit / 64] |= (field.room != 0 ? field.room : low_bits(field.bits)) << field.first_bit % 64;
    field.first_threshold = thresholds;
    thresholds += field.room != 0 ? bit(field.bits) : 0;
  }
  tables_.row_words = std::max<Word>(round_up(end, 64) / 64, 1);
  thresholds_.resize(thresholds);
  gates_.reserve(thresholds);
  return true;
}

// A counting sort by the number of needs.
void Packing::lay_out_options() {
  const StepStarts* const starts = matrix_.tables().step_starts;
  const auto quads_of = [starts](Word option) -> std::uint16_t {
    const StepStarts from = starts[option];
    const StepStarts to = starts[option + 1];
    return (to.closings - from.closings + to.tallies - from.tallies + 3) / 4;
  };
  const std::size_t count = matrix_.option_count();
  std::array<std::uint16_t, kMostRowBits / 4 + 2> places{};
  for (Word option = 0; option < count; ++option) ++places[quads_of(option) + 1];
  std::partial_sum(places.begin(), places.end(), places.begin());
  options_.resize(count);
  Word quads = 0;
  for (Word option = 0; option < count; quads += quads_of(option++))
    options_[places[quads_of(option)]++] = {quads, quads_of(option), static_cast<std::uint16_t>(option)};

  const SliceId always = slice_id(never() + 1);
  needs_.assign(quads, {always, always, always, always});
  need_items_.assign(4 * quads, tables_.items);
  effects_.resize((count + 1) * tables_.row_words);
  copies_.assign(count + 1, 1);
  option_counts_.resize(tables_.items);
}

// With `step` the lowest set bit of the amount, the room is that large if it is a step larger still, or is at most a
// step smaller and has that bit. Both of those amounts are rounder, so the recursion ends at 0 and 2^bits.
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
  const Tables& tables = matrix_.tables();
  const StepStarts from = tables.step_starts[option.number];
  const StepStarts to = tables.step_starts[option.number + 1];
  Effect* const effects = &effects_[option.number * tables_.row_words];
  copies_[option.number] = matrix_.copies_of(option.number);
  std::size_t next = 4 * option.first_need;
  const auto need = [&](SliceId fact, Word item) {
    needs_[next / 4].ids[next % 4] = fact;
    need_items_[next++] = item;
    ++option_counts_[item];
  };

  for (const Word lane : std::span(tables.closings + from.closings, tables.closings + to.closings)) {
    const Word item = lane >= tables.tallied_lanes ? lane - tables.tallied_lanes : lane + tables_.required_items;
    const Word place = fields_[item].first_bit;
    need(slice_id(place), item);
    effects[place / 64].taken += bit(place % 64);
  }
  for (const TallyStep& step : std::span(tables.tallies + from.tallies, tables.tallies + to.tallies)) {
    const Word item = step.lane + tables_.required_items;
    const Field& field = fields_[item];
    Effect& effect = effects[field.first_bit / 64];
    if (field.colors == 0) {
      need(at_least(field, step.weight), item);
      effect.taken += static_cast<std::uint64_t>(step.weight) << field.first_bit % 64;
    } else {
      const Word color = -step.weight;
      const Word place = field.first_bit + std::popcount(field.colors & low_bits(color));
      need(slice_id(place), item);
      effect.kept &= ~(low_bits(field.bits) << field.first_bit % 64) | (color != 0 ? bit(place % 64) : 0);
    }
  }
}

void Packing::describe_items() {
  needy_.assign(tables_.items, slice_id(never()));
  owners_.resize(never());
  costs_.resize(tables_.required_items);
  for (Word item = 0; item < tables_.items; ++item) {
    const Field& field = fields_[item];
    std::fill_n(&owners_[field.first_bit], field.bits, item);
    if (item < tables_.required_items) {
      needy_[item] = slice_id(field.first_bit);
      // An item that has lost most of its options lies next to what is already decided, as in plan.cpp. Here that
      // counts for more, since nothing else keeps the order from jumping about.
      costs_[item] = 1 / std::sqrt(static_cast<float>(option_counts_[item] + 1));
    } else if (const Word slack = matrix_.tables().slack[item - tables_.required_items]; slack < field.room) {
      needy_[item] = at_least(field, slack + 1);
    }
  }
}

}  // namespace pips::bitset
