#include "backends/bitset/matrix.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace pips::bitset {
namespace {

// Up to here a weight or color indexes its item's rows directly; past it, by its rank among the item's.
constexpr std::int32_t kLargestDirect = 64;
constexpr std::size_t kMostBytes = std::size_t{1} << 30;
constexpr std::size_t kMostLanes = 1 << 15;  // A rank keeps a few bits of precision beside the lane's number.

}  // namespace

Matrix::Matrix(const Cover& cover, const Kernel& kernel, Twins twins)
    : cover_(cover), kernel_(kernel), plans_(cover.item_count()) {
  survey_options(twins);
  classify_items();
  assign_lanes();
  assign_rows();
}

bool Matrix::is_twin_of_last(std::span<const Entry> entries) const {
  constexpr int kMostCopies = 16;  // So that the product along a trail fits a word.
  return !origin_.empty() && copies_.back() < kMostCopies &&
         std::ranges::equal(entries, cover_.entries(origin_.back())) &&
         std::ranges::any_of(entries, [&](Entry entry) { return entry.amount > cover_.item(entry.item).high / 2; });
}

void Matrix::survey_options(Twins twins) {
  origin_.reserve(std::min<std::size_t>(cover_.option_id_count(), 256));
  copies_.reserve(origin_.capacity());
  ItemPlan* const plans = plans_.data();
  for (const OptionId option : cover_.options()) {
    const auto entries = cover_.entries(option);
    bool overweight = false;
    for (const Entry entry : entries) overweight |= entry.amount > cover_.item(entry.item).high;
    if (overweight) continue;
    if (twins == Twins::merged && is_twin_of_last(entries)) {
      ++copies_.back();
      continue;
    }
    origin_.push_back(option);
    copies_.push_back(1);
    entry_count_ += entries.size();
    for (const Entry entry : entries) {
      ItemPlan& plan = plans[entry.item];
      plan.least = std::min(plan.least, entry.amount);
      plan.most = std::max(plan.most, entry.amount);
    }
  }
}

void Matrix::classify_items() {
  for (const ItemId id : cover_.item_ids()) {
    const Item& item = cover_.item(id);
    ItemPlan& plan = plans_[id];
    const bool named = plan.least <= plan.most;
    // Any one option meets the bounds, and no two fit.
    if (!named || (plan.least >= item.low && plan.least > item.high / 2)) {
      plan.group = item.low > 0 ? kRequired : named ? kCapped : kUnused;
      depth_ += named && item.primary ? 1 : 0;
      continue;
    }
    plan.group = item.low > 0 ? kNeedy : kCapped;
    const std::int32_t largest = plan.colored() ? -plan.least : plan.most;
    plan.ranked = largest > kLargestDirect;
    plan.rows = largest + 1;
    depth_ += plan.colored() ? 0 : std::min<std::size_t>(item.high, origin_.size());
    depth_ = std::min(depth_, origin_.size());
  }
}

void Matrix::assign_lanes() {
  std::array<Word, 4> next{};
  for (const ItemPlan& plan : plans_) ++next[plan.group];
  const std::size_t width = kernel_.width;
  const auto padded = [width](std::size_t size) { return static_cast<Word>((size + width - 1) & ~(width - 1)); };
  tallied_items_ = next[kNeedy] + next[kCapped];
  required_items_ = next[kRequired];
  tables_.needy_lanes = padded(next[kNeedy]);
  tables_.tallied_lanes = padded(tallied_items_);
  tables_.lanes = tables_.tallied_lanes + padded(required_items_);
  tables_.live_words = padded(std::max<std::size_t>((origin_.size() + kWordBits - 1) / kWordBits, 1));
  if (tables_.live_words == 3 * width) tables_.live_words += width;  // The kernel keeps 1, 2 or 4 in registers.
  // The same for every kernel, so that all break ties alike and a shard means the same on every machine.
  tables_.lane_mask = std::bit_ceil(tallied_items_ + required_items_ + 2 * AlignedWords::kPerLine) - 1;
  next = {0, next[kNeedy], tables_.tallied_lanes, 0};
  for (ItemPlan& plan : plans_) plan.lane = next[plan.group]++;
}

void Matrix::assign_rows() {
  row_count_ = tables_.lanes;
  if (std::ranges::any_of(plans_, &ItemPlan::ranked)) rank_amounts();
  for (ItemPlan& plan : plans_) {
    if (plan.ranked) continue;
    plan.row = row_count_;
    row_count_ += plan.rows;
  }
}

// Each ranked item lists its amounts in order, and then one that no room reaches.
void Matrix::rank_amounts() {
  std::vector<std::pair<Word, std::int32_t>> amounts;
  for (const OptionId option : origin_)
    for (const Entry entry : cover_.entries(option))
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
                              std::uint64_t{depth_} * 2 * (tables_.live_words + tables_.lanes);
  return tables_.lanes <= kMostLanes && words <= kMostBytes / sizeof(Word);
}

void Matrix::build() {
  const std::size_t zeroed = scan_words() + row_count_ * tables_.live_words + 3 * std::size_t{tables_.tallied_lanes};
  words_ = AlignedWords(zeroed + entry_count_);
  std::memset(words_.data(), 0, zeroed * sizeof(Word));
  conflicts_ = words_.data() + scan_words();
  step_starts_ = std::make_unique_for_overwrite<StepStarts[]>(origin_.size() + 1);
  tallies_ = std::make_unique_for_overwrite<TallyStep[]>(entry_count_);
  tables_.columns = words_.data();
  tables_.conflicts = conflicts_;
  tables_.step_starts = step_starts_.get();
  tables_.tallies = tallies_.get();

  fill_lanes();
  fill_options();
  finish_rows();
  lay_out_state();
}

void Matrix::fill_lanes() {
  Word* const slack = row(row_count_);
  Word* const heaviest = slack + tables_.tallied_lanes;
  root_rooms_ = heaviest + tables_.tallied_lanes;
  tables_.slack = slack;
  tables_.heaviest = heaviest;
  tables_.narrow_tallies = true;
  for (const ItemId id : cover_.item_ids()) {
    const ItemPlan& plan = plans_[id];
    const Item& item = cover_.item(id);
    if (plan.rows == 0) continue;  // Its room stays 0, as it has options only while it is unused.
    root_rooms_[plan.lane] = plan.colored() ? 0 : item.high;
    slack[plan.lane] = plan.colored() ? plan.rows : item.high - item.low;
    heaviest[plan.lane] = !plan.colored() && std::int64_t{plan.most} * std::ssize(origin_) <= INT32_MAX ? plan.most : 0;
    tables_.narrow_tallies &= (plan.colored() ? plan.rows : static_cast<Word>(item.high)) < UINT8_MAX;
  }
}

// Marks each option in its items' columns, and in the row of each that stands for its exact weight or color.
void Matrix::fill_options() {
  Word* const closings = root_rooms_ + tables_.tallied_lanes;
  tables_.closings = closings;
  // Local copies, which the stores below cannot be thought to change.
  const std::size_t live_words = tables_.live_words;
  const ItemPlan* const plans = plans_.data();
  TallyStep* const tallies = tallies_.get();
  StepStarts next{};
  for (std::size_t option = 0; option < origin_.size(); ++option) {
    step_starts_[option] = next;
    const Word mark = Word{1} << option % kWordBits;
    Word* const column = words_.data() + option / kWordBits * tables_.lanes;
    Word* const rows = conflicts_ + option / kWordBits;
    for (const Entry entry : cover_.entries(origin_[option])) {
      const ItemPlan plan = plans[entry.item];
      column[plan.lane] |= mark;
      if (plan.rows == 0) {
        closings[next.closings++] = plan.lane;
        next.required += plan.group == kRequired ? 1 : 0;
      } else if (!plan.colored()) {
        rows[(plan.row + rank_of(plan, entry.amount) - 1) * live_words] |= mark;
        const auto last_row = static_cast<std::int16_t>(plan.ranked ? kRanked : plan.most);
        tallies[next.tallies++] = {plan.lane, entry.amount, plan.row, last_row, -1};
      } else {
        const Word color = entry.color() == 0 ? 0 : rank_of(plan, entry.color());
        rows[(plan.row + color) * live_words] |= mark;
        tallies[next.tallies++] = {plan.lane, -static_cast<std::int32_t>(color), plan.row + color, 0, 0};
      }
    }
    tables_.branches_on_tallied |= next.required == step_starts_[option].required;
  }
  step_starts_[origin_.size()] = next;
}

// A weighted item's row r gets the options that are too heavy for a room of r. A colored item's row 0 gets all its
// options, and row c those that do not have color c.
void Matrix::finish_rows() {
  const std::size_t live_words = tables_.live_words;
  const std::size_t lanes = tables_.lanes;
  for (std::size_t word = 0; word * kWordBits < origin_.size(); ++word) {
    const Word* const column = tables_.columns + word * lanes;
    for (std::size_t lane = 0; lane < lanes; ++lane) conflicts_[lane * live_words + word] = column[lane];
  }
  for (const ItemPlan plan : plans_) {
    if (plan.rows == 0) continue;
    const Word* const all = row(plan.lane);
    if (plan.colored()) std::fill_n(row(plan.row), live_words, 0);
    for (std::size_t index = plan.rows - (plan.colored() ? 0 : 1); index-- > 0;) {
      Word* const options = row(plan.row + index);
      if (plan.colored()) {
        for (std::size_t word = 0; word < live_words; ++word) options[word] ^= all[word];
      } else {
        for (std::size_t word = 0; word < live_words; ++word) options[word] |= options[word + live_words];
      }
    }
  }
}

// The kernel writes the key's parts in order and in whole vectors, so each may run over into the next, or past the end.
void Matrix::lay_out_state() {
  const std::size_t tally_bytes = tables_.narrow_tallies ? 1 : sizeof(Word);
  const std::size_t bit_bytes = (tables_.lanes - tables_.tallied_lanes) >> std::min(std::countr_zero(kernel_.width), 3);
  tables_.key_bits_at = tallied_items_ * tally_bytes;
  tables_.key_live_at = std::max<Word>(round_up(tables_.key_bits_at + bit_bytes, 8), 8);
  tables_.key_bytes = tables_.key_live_at + (tables_.branches_on_tallied ? round_up(origin_.size(), 64) / 8 : 0);
  const std::size_t tail =
      sizeof(Header) + std::max<std::size_t>(tables_.key_bytes + 8, tables_.tallied_lanes * tally_bytes);
  tables_.state_words =
      round_up(tables_.live_words + tables_.tallied_lanes + tail / sizeof(Word), AlignedWords::kPerLine);
}

void Matrix::write_root(Word* state) const {
  const std::size_t full = origin_.size() / kWordBits;
  std::fill(state, state + tables_.live_words, 0);
  std::fill(state, state + full, ~Word{0});
  if (origin_.size() % kWordBits != 0) state[full] = (Word{1} << origin_.size() % kWordBits) - 1;
  std::copy_n(root_rooms_, tables_.tallied_lanes, state + tables_.live_words);
  header(state) = {};
  header(state).open = required_items_;
}

}  // namespace pips::bitset
