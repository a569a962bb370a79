// Fills in the tables of a matrix that has been laid out.
#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <numeric>

#include "backends/bitset/matrix.h"

namespace pips::bitset {

// From 1, among the amounts that the item has rows for.
Word Matrix::rank_of(const ItemPlan& plan, std::int32_t amount) const {
  if (!plan.ranked) return amount;
  const auto first = ranked_.begin() + plan.row;
  return std::upper_bound(first, first + plan.rows, amount) - first;
}

void Matrix::build() {
  if (tables_.columns != nullptr) return;
  const std::size_t zeroed = scan_words() + row_count_ * tables_.live_words + 3 * std::size_t{tables_.counted_lanes};
  const std::size_t steps =
      (option_count() + 1) * sizeof(StepStarts) + survey_.entry_count() * (sizeof(Word) + sizeof(CounterStep));
  words_ = AlignedWords(zeroed + steps / sizeof(Word));
  std::memset(words_.data(), 0, zeroed * sizeof(Word));
  conflicts_ = words_.data() + scan_words();
  root_residuals_ = row(row_count_);
  tables_.columns = words_.data();
  tables_.conflicts = conflicts_;
  tables_.slack = root_residuals_ + tables_.counted_lanes;
  tables_.heaviest = tables_.slack + tables_.counted_lanes;
  tables_.narrow_counters = true;

  fill_options();
  copy_columns_to_rows();
  for (const ItemId id : survey_.cover().item_ids()) {
    // An item that takes one option at most keeps a residual of 0: it has options only while it is unused.
    if (plans_[id].rows == 0) continue;
    fill_lane(survey_.cover().item(id), plans_[id]);
    finish_rows(plans_[id]);
  }
  if (tables_.live_words > 4 * kernel_.width && tables_.lanes > 8 * kernel_.width) find_relevant_words();
  lay_out_state();
}

void Matrix::fill_lane(const Item& item, const ItemPlan& plan) {
  Word* const residual = root_residuals_ + plan.lane;
  Word* const slack = residual + tables_.counted_lanes;
  Word* const heaviest = slack + tables_.counted_lanes;
  *residual = plan.colored ? 0 : item.high;
  *slack = plan.colored ? plan.rows : item.high - item.low;
  *heaviest = !plan.colored && std::int64_t{plan.most} * std::int64_t(option_count()) <= INT32_MAX ? plan.most : 0;
  tables_.narrow_counters &= (plan.colored ? plan.rows : static_cast<Word>(item.high)) < UINT8_MAX;
}

// Marks each option in its items' columns, and in the row of each that stands for its exact weight or color.
void Matrix::fill_options() {
  Word* const closings = root_residuals_ + 3 * tables_.counted_lanes;
  auto* const starts = reinterpret_cast<StepStarts*>(closings + survey_.entry_count());
  auto* const counters = reinterpret_cast<CounterStep*>(starts + option_count() + 1);
  tables_.closings = closings;
  tables_.step_starts = starts;
  tables_.counters = counters;
  // Local copies, which the stores below cannot be thought to change.
  const std::size_t live_words = tables_.live_words;
  const ItemPlan* const plans = plans_.data();
  Word* closing = closings;
  CounterStep* counter = counters;
  Word required = 0;
  starts[0] = {};
  for (std::size_t option = 0; option < option_count(); ++option) {
    poll_stop(option);
    const Word mark = Word{1} << option % kWordBits;
    Word* const column = words_.data() + option / kWordBits * tables_.lanes;
    Word* const rows = conflicts_ + option / kWordBits;
    for (const Entry entry : survey_.entries(option)) {
      const ItemPlan& plan = plans[entry.item];
      if (plan.group == kUnused) continue;
      const Word lane = plan.lane;
      if (plan.rows == 0) {
        required += plan.group == kRequired ? 1 : 0;
        *closing++ = lane;
      } else if (!plan.colored) {
        *counter++ = {lane, entry.amount, plan.row, static_cast<std::int16_t>(plan.ranked ? kRanked : plan.most), -1};
        rows[(plan.row + rank_of(plan, entry.amount) - 1) * live_words] |= mark;
      } else {
        const Word color = entry.color() == 0 ? 0 : rank_of(plan, entry.color());
        *counter++ = {lane, -static_cast<std::int32_t>(color), plan.row + color, 0, 0};
        rows[(plan.row + color) * live_words] |= mark;
      }
      column[lane] |= mark;
    }
    if (required == starts[option].required) tables_.branches_on_counted = true;
    starts[option + 1] = {static_cast<Word>(closing - closings), static_cast<Word>(counter - counters), required};
  }
}

void Matrix::copy_columns_to_rows() {
  const std::size_t live_words = tables_.live_words;
  const std::size_t lanes = tables_.lanes;
  for (std::size_t word = 0; word * kWordBits < option_count(); ++word) {
    poll_stop(word, 64);
    const Word* const column = tables_.columns + word * lanes;
    for (std::size_t lane = 0; lane < lanes; ++lane) conflicts_[lane * live_words + word] = column[lane];
  }
}

// A weighted item's row r gets the options that are too heavy for a residual of r. A colored item's row 0 gets all its
// options, and row c those that do not have color c.
void Matrix::finish_rows(const ItemPlan& plan) {
  using Four [[gnu::vector_size(16), gnu::may_alias]] = Word;  // Rows are whole vectors of at least this size.
  const std::size_t stride = tables_.live_words / 4;
  const std::size_t rows = plan.rows;
  for (std::size_t part = 0; part * 4 * kWordBits < option_count(); ++part) {
    Four* const first = reinterpret_cast<Four*>(row(plan.row)) + part;
    if (plan.colored) {
      const Four all = first[0] = reinterpret_cast<const Four*>(row(plan.lane))[part];
      for (std::size_t index = 1; index < rows; ++index) first[index * stride] ^= all;
    } else {
      Four heavier{};
      for (std::size_t index = rows; index-- > 0;) first[index * stride] = heavier |= first[index * stride];
    }
  }
}

// Neighboring options tend to name neighboring items, so most of a large matrix is empty.
void Matrix::find_relevant_words() {
  const std::size_t vectors = tables_.lanes / kernel_.width;
  relevant_.resize(round_up(tables_.live_words, 64) / 64 * vectors);
  const Word* column = tables_.columns;
  for (std::size_t word = 0; word < tables_.live_words; ++word) {
    for (std::size_t vector = 0; vector < vectors; ++vector, column += kernel_.width)
      if (std::reduce(column, column + kernel_.width, Word{0}, std::bit_or()) != 0)
        relevant_[word / 64 * vectors + vector] |= bit(word % 64);
  }
  tables_.relevant = relevant_.data();
}

// The kernel writes the key's parts in order and in whole vectors, so each may run over into the next, or past the end.
void Matrix::lay_out_state() {
  const std::size_t counter_bytes = tables_.narrow_counters ? 1 : sizeof(Word);
  const std::size_t bit_bytes = (tables_.lanes - tables_.counted_lanes) >> std::min(std::countr_zero(kernel_.width), 3);
  tables_.key_bits_at = counted_items_ * counter_bytes;
  tables_.key_live_at = std::max<Word>(round_up(tables_.key_bits_at + bit_bytes, 8), 8);
  tables_.key_bytes = tables_.key_live_at + (tables_.branches_on_counted ? round_up(option_count(), 64) / 8 : 0);
  const std::size_t tail =
      sizeof(Header) + std::max<std::size_t>(tables_.key_bytes + 8, tables_.counted_lanes * counter_bytes);
  tables_.header_at = tables_.live_words + tables_.counted_lanes + tables_.lanes;
  tables_.state_words = round_up(tables_.header_at + tail / sizeof(Word), AlignedWords::kPerLine);
}

void Matrix::write_root(Word* state) const {
  const std::size_t full = option_count() / kWordBits;
  std::fill(state, state + tables_.live_words, 0);
  std::fill(state, state + full, ~Word{0});
  if (option_count() % kWordBits != 0) state[full] = (Word{1} << option_count() % kWordBits) - 1;
  std::copy_n(root_residuals_, tables_.counted_lanes, state + tables_.live_words);
  header(state) = {};
  header(state).open = required_items_;
}

}  // namespace pips::bitset
