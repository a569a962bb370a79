#include "backends/bitset/matrix.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <numeric>

namespace pips::bitset {
namespace {

// Up to here a weight or color indexes its item's rows directly; past it, by its rank among the item's.
constexpr std::int32_t kLargestDirect = 64;
constexpr std::size_t kMostBytes = std::size_t{1} << 30;
constexpr std::size_t kMostLanes = 1 << 15;  // A rank keeps a few bits of precision beside the lane's number.

}  // namespace

Matrix::Matrix(const Cover& cover, const Kernel& kernel, Twins twins)
    : cover_(cover), kernel_(kernel), plans_(cover.item_count()) {
  // An option that is too heavy from the start is rare, so the first survey does not look for one.
  survey_options(twins, false);
  if (!classify_items()) {
    std::ranges::fill(plans_, ItemPlan{});
    survey_options(twins, true);
    classify_items();
  }
  assign_lanes();
}

bool Matrix::is_twin_of_last(std::span<const Entry> entries) const {
  constexpr Word kMostCopies = 16;  // So that the product along a trail fits a word.
  return options_.back().copies < kMostCopies && std::ranges::equal(entries, cover_.entries(options_.back().origin)) &&
         std::ranges::any_of(entries, [&](Entry entry) { return entry.amount > cover_.item(entry.item).high / 2; });
}

void Matrix::survey_options(Twins twins, bool check_weights) {
  const auto too_heavy = [&](Entry entry) { return entry.amount > cover_.item(entry.item).high; };
  options_.clear();
  options_.reserve(std::min<std::size_t>(cover_.option_id_count(), 512));
  ItemPlan* const plans = plans_.data();
  std::size_t entry_count = 0;
  std::span<const Entry> last;
  for (const OptionId option : cover_.options()) {
    const auto entries = cover_.entries(option);
    if (check_weights && std::ranges::any_of(entries, too_heavy)) continue;
    if (twins == Twins::merged && entries.size() == last.size() && entries.back() == last.back() &&
        is_twin_of_last(entries)) {
      ++options_.back().copies;
      continue;
    }
    last = entries;
    options_.emplace_back() = {option, 1};
    entry_count += entries.size();
    for (const Entry entry : entries) {
      ItemPlan& plan = plans[entry.item];
      plan.least = std::min(plan.least, entry.amount);
      plan.most = std::max(plan.most, entry.amount);
    }
  }
  entry_count_ = entry_count;
}

// Returns whether every weight fits its item.
bool Matrix::classify_items() {
  bool all_fit = true;
  std::uint64_t depth = 0;
  Word needy = 0;
  Word capped = 0;
  Word required = 0;
  for (const ItemId id : cover_.item_ids()) {
    const Item& item = cover_.item(id);
    ItemPlan& plan = plans_[id];
    const bool named = plan.least <= plan.most;
    all_fit &= plan.most <= item.high;
    // Any one option meets the bounds, and no two fit.
    if (!named || (plan.least >= item.low && plan.least > item.high / 2)) {
      plan.group = item.low > 0 ? kRequired : named ? kCapped : kUnused;
      depth += named && item.primary ? 1 : 0;
    } else {
      plan.group = item.low > 0 ? kNeedy : kCapped;
      const std::int32_t largest = plan.colored() ? -plan.least : plan.most;
      plan.ranked = largest > kLargestDirect;
      plan.rows = largest + 1;
      depth += plan.colored() ? 0 : item.high;
    }
    plan.lane = plan.group == kRequired ? required++
                : plan.group == kNeedy  ? needy++
                : plan.group == kCapped ? capped++
                                        : 0;
  }
  depth_ = std::min<std::uint64_t>(depth, options_.size());
  needy_items_ = needy;
  tallied_items_ = needy + capped;
  required_items_ = required;
  return all_fit;
}

void Matrix::assign_lanes() {
  const std::size_t width = kernel_.width;
  const auto padded = [width](std::size_t size) { return static_cast<Word>((size + width - 1) & ~(width - 1)); };
  tables_.needy_lanes = padded(needy_items_);
  tables_.tallied_lanes = padded(tallied_items_);
  tables_.lanes = tables_.tallied_lanes + padded(required_items_);
  tables_.live_words = padded(std::max<std::size_t>((options_.size() + kWordBits - 1) / kWordBits, 1));
  if (tables_.live_words == 3 * width) tables_.live_words += width;  // The kernel keeps 1, 2 or 4 in registers.
  // The same for every kernel, so that all break ties alike and a shard means the same on every machine.
  tables_.lane_mask = std::bit_ceil(tallied_items_ + required_items_ + 2 * AlignedWords::kPerLine) - 1;

  const std::array<Word, 4> first_lanes{0, needy_items_, tables_.tallied_lanes, 0};
  std::size_t rows = tables_.lanes;
  bool any_ranked = false;
  for (ItemPlan& plan : plans_) {
    plan.lane += first_lanes[plan.group];
    plan.row = rows;
    rows += plan.ranked ? 0 : plan.rows;
    any_ranked |= plan.ranked;
  }
  row_count_ = rows;
  if (any_ranked) rank_amounts();
}

// Each ranked item lists its amounts in order, and then one that no room reaches.
void Matrix::rank_amounts() {
  std::vector<std::pair<Word, std::int32_t>> amounts;
  for (const Option& option : options_)
    for (const Entry entry : cover_.entries(option.origin))
      if (const ItemPlan& plan = plans_[entry.item]; plan.ranked && plan.colored() == (entry.color() != 0))
        amounts.emplace_back(entry.item, std::abs(entry.amount));
  std::ranges::sort(amounts);
  amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
  ranked_.resize(row_count_);
  for (std::size_t index = 0; index < amounts.size();) {
    const Word item = amounts[index].first;
    plans_[item].row = ranked_.size();
    for (; index < amounts.size() && amounts[index].first == item; ++index) ranked_.push_back(amounts[index].second);
    ranked_.push_back(INT32_MAX);
    plans_[item].rows = ranked_.size() - plans_[item].row;
  }
  row_count_ = ranked_.size();
  tables_.ranked = ranked_.data();
}

// From 1, among the amounts that the item has rows for.
Word Matrix::rank_of(const ItemPlan& plan, std::int32_t amount) const {
  if (!plan.ranked) return amount;
  const auto first = ranked_.begin() + plan.row;
  return std::upper_bound(first, first + plan.rows, amount) - first;
}

bool Matrix::fits() const {
  const std::uint64_t words = (std::uint64_t{row_count_} + tables_.lanes) * tables_.live_words +
                              std::uint64_t{depth_} * 2 * (tables_.live_words + 2 * tables_.lanes);
  return tables_.lanes <= kMostLanes && words <= kMostBytes / sizeof(Word);
}

void Matrix::build() {
  const std::size_t zeroed = scan_words() + row_count_ * tables_.live_words + 3 * std::size_t{tables_.tallied_lanes};
  const std::size_t steps =
      (options_.size() + 1) * sizeof(StepStarts) + entry_count_ * (sizeof(Word) + sizeof(TallyStep));
  words_ = AlignedWords(zeroed + steps / sizeof(Word));
  std::memset(words_.data(), 0, zeroed * sizeof(Word));
  conflicts_ = words_.data() + scan_words();
  root_rooms_ = row(row_count_);
  tables_.columns = words_.data();
  tables_.conflicts = conflicts_;
  tables_.slack = root_rooms_ + tables_.tallied_lanes;
  tables_.heaviest = tables_.slack + tables_.tallied_lanes;
  tables_.narrow_tallies = true;

  fill_options();
  copy_columns_to_rows();
  for (const ItemId id : cover_.item_ids()) {
    // An item that takes one option at most keeps a room of 0: it has options only while it is unused.
    if (plans_[id].rows == 0) continue;
    fill_lane(cover_.item(id), plans_[id]);
    finish_rows(plans_[id]);
  }
  if (tables_.live_words > 64 && tables_.lanes > 8 * kernel_.width) find_relevant_words();
  lay_out_state();
}

void Matrix::fill_lane(const Item& item, const ItemPlan& plan) {
  Word* const room = root_rooms_ + plan.lane;
  Word* const slack = room + tables_.tallied_lanes;
  Word* const heaviest = slack + tables_.tallied_lanes;
  *room = plan.colored() ? 0 : item.high;
  *slack = plan.colored() ? plan.rows : item.high - item.low;
  *heaviest = !plan.colored() && std::int64_t{plan.most} * std::ssize(options_) <= INT32_MAX ? plan.most : 0;
  tables_.narrow_tallies &= (plan.colored() ? plan.rows : static_cast<Word>(item.high)) < UINT8_MAX;
}

// Marks each option in its items' columns, and in the row of each that stands for its exact weight or color.
void Matrix::fill_options() {
  Word* const closings = root_rooms_ + 3 * tables_.tallied_lanes;
  auto* const starts = reinterpret_cast<StepStarts*>(closings + entry_count_);
  auto* const tallies = reinterpret_cast<TallyStep*>(starts + options_.size() + 1);
  tables_.closings = closings;
  tables_.step_starts = starts;
  tables_.tallies = tallies;
  // Local copies, which the stores below cannot be thought to change.
  const std::size_t live_words = tables_.live_words;
  const ItemPlan* const plans = plans_.data();
  Word* closing = closings;
  TallyStep* tally = tallies;
  Word required = 0;
  starts[0] = {};
  for (std::size_t option = 0; option < options_.size(); ++option) {
    const Word mark = Word{1} << option % kWordBits;
    Word* const column = words_.data() + option / kWordBits * tables_.lanes;
    Word* const rows = conflicts_ + option / kWordBits;
    for (const Entry entry : cover_.entries(options_[option].origin)) {
      const ItemPlan& plan = plans[entry.item];
      const Word lane = plan.lane;
      if (plan.rows == 0) {
        required += plan.group == kRequired ? 1 : 0;
        *closing++ = lane;
      } else if (!plan.colored()) {
        *tally++ = {lane, entry.amount, plan.row, static_cast<std::int16_t>(plan.ranked ? kRanked : plan.most), -1};
        rows[(plan.row + rank_of(plan, entry.amount) - 1) * live_words] |= mark;
      } else {
        const Word color = entry.color() == 0 ? 0 : rank_of(plan, entry.color());
        *tally++ = {lane, -static_cast<std::int32_t>(color), plan.row + color, 0, 0};
        rows[(plan.row + color) * live_words] |= mark;
      }
      column[lane] |= mark;
    }
    if (required == starts[option].required) tables_.branches_on_tallied = true;
    starts[option + 1] = {static_cast<Word>(closing - closings), static_cast<Word>(tally - tallies), required};
  }
}

void Matrix::copy_columns_to_rows() {
  const std::size_t live_words = tables_.live_words;
  const std::size_t lanes = tables_.lanes;
  for (std::size_t word = 0; word * kWordBits < options_.size(); ++word) {
    const Word* const column = tables_.columns + word * lanes;
    for (std::size_t lane = 0; lane < lanes; ++lane) conflicts_[lane * live_words + word] = column[lane];
  }
}

// A weighted item's row r gets the options that are too heavy for a room of r. A colored item's row 0 gets all its
// options, and row c those that do not have color c.
void Matrix::finish_rows(const ItemPlan& plan) {
  using Four [[gnu::vector_size(16), gnu::may_alias]] = Word;  // Rows are whole vectors of at least this size.
  const std::size_t stride = tables_.live_words / 4;
  const std::size_t rows = plan.rows;
  for (std::size_t part = 0; part * 4 * kWordBits < options_.size(); ++part) {
    Four* const first = reinterpret_cast<Four*>(row(plan.row)) + part;
    if (plan.colored()) {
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
      if (std::reduce(column, column + kernel_.width, Word{0}, std::bit_or()) != 0) relevant_[word / 64 * vectors + vector] |= bit(word % 64);
  }
  tables_.relevant = relevant_.data();
}

// The kernel writes the key's parts in order and in whole vectors, so each may run over into the next, or past the end.
void Matrix::lay_out_state() {
  const std::size_t tally_bytes = tables_.narrow_tallies ? 1 : sizeof(Word);
  const std::size_t bit_bytes = (tables_.lanes - tables_.tallied_lanes) >> std::min(std::countr_zero(kernel_.width), 3);
  tables_.key_bits_at = tallied_items_ * tally_bytes;
  tables_.key_live_at = std::max<Word>(round_up(tables_.key_bits_at + bit_bytes, 8), 8);
  tables_.key_bytes = tables_.key_live_at + (tables_.branches_on_tallied ? round_up(options_.size(), 64) / 8 : 0);
  const std::size_t tail =
      sizeof(Header) + std::max<std::size_t>(tables_.key_bytes + 8, tables_.tallied_lanes * tally_bytes);
  tables_.header_at = tables_.live_words + tables_.tallied_lanes + tables_.lanes;
  tables_.state_words = round_up(tables_.header_at + tail / sizeof(Word), AlignedWords::kPerLine);
}

void Matrix::write_root(Word* state) const {
  const std::size_t full = options_.size() / kWordBits;
  std::fill(state, state + tables_.live_words, 0);
  std::fill(state, state + full, ~Word{0});
  if (options_.size() % kWordBits != 0) state[full] = (Word{1} << options_.size() % kWordBits) - 1;
  std::copy_n(root_rooms_, tables_.tallied_lanes, state + tables_.live_words);
  header(state) = {};
  header(state).open = required_items_;
}

}  // namespace pips::bitset
