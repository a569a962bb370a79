#include "backends/bitset/matrix.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace pips::bitset {
namespace {

// Up to here a weight or color indexes its item's rows directly; past it, by its rank among the item's.
constexpr std::int32_t kLargestDirect = 64;
constexpr std::size_t kMostBytes = std::size_t{1} << 30;
constexpr std::size_t kMostLanes = 1 << 15;  // A score keeps 8 bits of precision beside the lane's number.

}  // namespace

Matrix::Matrix(const Cover& cover, const Kernel& kernel) : cover_(cover), kernel_(kernel), plans_(cover.item_count()) {
  survey_options();
  classify_items();
  assign_lanes();
}

void Matrix::survey_options() {
  origin_.reserve(std::min<std::size_t>(cover_.option_id_count(), 256));
  for (const OptionId option : cover_.options()) {
    const auto entries = cover_.entries(option);
    bool overweight = false;
    for (const Entry entry : entries) overweight |= entry.amount > cover_.item(entry.item).high;
    if (overweight) continue;
    origin_.push_back(option);
    entry_count_ += entries.size();
    for (const Entry entry : entries) {
      ItemPlan& plan = plans_[entry.item];
      plan.least = std::min(plan.least, entry.amount);
      plan.most = std::max(plan.most, entry.amount);
    }
  }
}

void Matrix::classify_items() {
  bool any_ranked = false;
  for (const ItemId id : cover_.item_ids()) {
    const Item& item = cover_.item(id);
    ItemPlan& plan = plans_[id];
    const bool named = plan.least <= plan.most;
    if (!named || (plan.least >= item.low && plan.least > item.high / 2)) {
      plan.use = item.low > 0 ? Use::required : named ? Use::optional : Use::unused;
      depth_ += named && item.primary ? 1 : 0;
    } else {
      plan.use = Use::tallied;
      const std::int32_t largest = plan.colored() ? -plan.least : plan.most;
      plan.ranked = largest > kLargestDirect;
      plan.rows = largest + 1;
      any_ranked = any_ranked || plan.ranked;
      depth_ += plan.colored() ? 0 : item.high;
    }
  }
  depth_ = std::min(depth_, origin_.size());
  if (any_ranked) rank_amounts();
  for (ItemPlan& plan : plans_) {
    if (plan.ranked || plan.use == Use::unused) continue;
    plan.row = row_count_;
    row_count_ += plan.rows;
  }
}

// The ranked items take the first rows. Each lists its amounts in order, and then one that no room reaches.
void Matrix::rank_amounts() {
  std::vector<std::pair<Word, std::int32_t>> amounts;
  for (const OptionId option : origin_)
    for (const Entry entry : cover_.entries(option))
      if (const ItemPlan& plan = plans_[entry.item]; plan.ranked && plan.colored() == (entry.color() != 0))
        amounts.emplace_back(entry.item, std::abs(entry.amount));
  std::ranges::sort(amounts);
  amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
  for (std::size_t index = 0; index < amounts.size();) {
    const Word item = amounts[index].first;
    plans_[item].row = ranked_.size();
    for (; index < amounts.size() && amounts[index].first == item; ++index) ranked_.push_back(amounts[index].second);
    ranked_.push_back(INT32_MAX);
    plans_[item].rows = ranked_.size() - plans_[item].row;
  }
  row_count_ = ranked_.size();
}

// From 1, among the amounts that the item has rows for.
Word Matrix::rank_of(const ItemPlan& plan, std::int32_t amount) const {
  if (!plan.ranked) return amount;
  const auto first = ranked_.begin() + plan.row;
  return std::upper_bound(first, first + plan.rows, amount) - first;
}

void Matrix::assign_lanes() {
  std::array<Word, 4> next{};
  for (const ItemPlan& plan : plans_) ++next[static_cast<int>(plan.use)];
  const auto [tallied, required, optional, unused] = next;
  const auto padded = [&](std::size_t size) {
    return static_cast<Word>((size + kernel_.width - 1) & -std::size_t{kernel_.width});
  };
  tallied_items_ = tallied;
  tables_.tallied_lanes = padded(tallied);
  required_end_ = tables_.tallied_lanes + required;
  tables_.needy_lanes = padded(required_end_);
  item_lanes_end_ = required_end_ + optional;
  tables_.lanes = padded(item_lanes_end_);
  tables_.live_words = padded(origin_.size() / kWordBits + 1);
  // The same for every kernel, so that all break ties alike and a shard means the same on every machine.
  tables_.lane_mask = std::bit_ceil(tallied + required + 2 * AlignedWords::kPerLine) - 1;
  next = {0, tables_.tallied_lanes, required_end_, 0};
  for (ItemPlan& plan : plans_) plan.lane = next[static_cast<int>(plan.use)]++;
}

bool Matrix::fits() const {
  const std::size_t words = (row_count_ + tables_.lanes) * tables_.live_words +
                            depth_ * (2 * std::size_t{tables_.live_words} + 2 * std::size_t{tables_.lanes});
  const bool colors_fit = std::ranges::all_of(plans_, [](const ItemPlan& plan) { return plan.rows <= INT16_MAX; });
  return tables_.lanes <= kMostLanes && words <= kMostBytes / sizeof(Word) && colors_fit;
}

void Matrix::build() {
  const std::size_t zeroed = scan_words() + row_count_ * tables_.live_words + 4 * std::size_t{tables_.lanes};
  words_ = AlignedWords(zeroed + origin_.size() + 1);
  std::memset(words_.data(), 0, zeroed * sizeof(Word));
  conflicts_ = words_.data() + scan_words();
  steps_ = std::make_unique_for_overwrite<Step[]>(entry_count_);
  tables_.columns = words_.data();
  tables_.conflicts = conflicts_;
  tables_.ranked = ranked_.data();
  tables_.steps = steps_.get();

  fill_lanes();
  fill_options();
  finish_rows();

  tables_.key_tallies_at = (item_lanes_end_ - tables_.tallied_lanes + 7) / 8;
  const std::size_t tally_bytes = tables_.narrow_tallies ? 1 : sizeof(Word);
  tables_.key_live_at = std::max<Word>(round_up(tables_.key_tallies_at + tallied_items_ * tally_bytes, 8), 8);
  tables_.key_live_bytes = branches_on_required_ ? 0 : round_up(origin_.size(), 64) / 8;
  tables_.key_bytes = tables_.key_live_at + tables_.key_live_bytes;
  // The kernel writes whole vectors, which may run past the key's end.
  const std::size_t tail = sizeof(Header) + tables_.key_bytes + kernel_.width * tally_bytes;
  tables_.state_words = round_up(tables_.live_words + tables_.lanes + tail / sizeof(Word), AlignedWords::kPerLine);
}

void Matrix::fill_lanes() {
  Word* const first_row = row(row_count_);
  Word* const slack = first_row + tables_.lanes;
  Word* const heaviest = slack + tables_.lanes;
  root_rooms_ = heaviest + tables_.lanes;
  tables_.first_row = first_row;
  tables_.slack = slack;
  tables_.heaviest = heaviest;
  tables_.narrow_tallies = true;
  for (const ItemId id : cover_.item_ids()) {
    const ItemPlan& plan = plans_[id];
    const Item& item = cover_.item(id);
    if (plan.use == Use::unused) continue;
    first_row[plan.lane] = plan.row;
    if (plan.use != Use::tallied) {
      root_rooms_[plan.lane] = 1;
      slack[plan.lane] = plan.use == Use::optional ? 1 : 0;
      continue;
    }
    root_rooms_[plan.lane] = plan.colored() ? 0 : item.high;
    slack[plan.lane] = plan.colored() ? plan.rows : item.high - item.low;
    heaviest[plan.lane] = !plan.colored() && std::int64_t{plan.most} * std::ssize(origin_) <= INT32_MAX ? plan.most : 0;
    tables_.narrow_tallies &= (plan.colored() ? plan.rows : static_cast<Word>(item.high)) < UINT8_MAX;
  }
}

// Marks each option in its items' columns, and in the one row of each that stands for its exact weight or color.
void Matrix::fill_options() {
  Word* const step_starts = root_rooms_ + tables_.lanes;
  tables_.step_starts = step_starts;
  Step* step = steps_.get();
  for (std::size_t option = 0; option < origin_.size(); ++option) {
    step_starts[option] = step - steps_.get();
    const std::size_t word = option / kWordBits;
    const Word mark = Word{1} << option % kWordBits;
    Word* const column = words_.data() + word * tables_.lanes;
    bool has_required = false;
    for (const Entry entry : cover_.entries(origin_[option])) {
      const ItemPlan& plan = plans_[entry.item];
      column[plan.lane] |= mark;
      has_required |= plan.use == Use::required;
      Word marked_row = plan.row;
      if (plan.use != Use::tallied) {
        *step++ = {plan.lane, 1, plan.row, 0, 0};
      } else if (!plan.colored()) {
        marked_row += rank_of(plan, entry.weight()) - 1;
        *step++ = {plan.lane, entry.weight(), plan.row, plan.ranked ? kRanked : static_cast<std::int16_t>(plan.most),
                   0};
      } else {
        const Word color = entry.color() == 0 ? 0 : rank_of(plan, entry.color());
        marked_row += color;
        *step++ = {plan.lane, 0, marked_row, 0, static_cast<std::int16_t>(color)};
      }
      row(marked_row)[word] |= mark;
    }
    branches_on_required_ &= has_required;
  }
  step_starts[origin_.size()] = entry_count_;
}

// A weighted item's row r gets the options that are too heavy for a room of r. A colored item's row 0 gets all its
// options, and row c those that do not have color c.
void Matrix::finish_rows() {
  const std::size_t words = origin_.size() / kWordBits + 1;
  for (const ItemPlan& plan : plans_) {
    if (plan.use != Use::tallied) continue;
    Word* const all = row(plan.row);
    for (std::size_t word = 0; word < words; ++word) {
      Word gathered = 0;
      for (std::size_t index = plan.rows; index-- > 0;) {
        Word& options = all[index * tables_.live_words + word];
        gathered |= options;
        options = plan.colored() && index > 0 ? tables_.columns[word * tables_.lanes + plan.lane] & ~options : gathered;
      }
    }
  }
}

void Matrix::write_root(Word* state) const {
  const std::size_t full = origin_.size() / kWordBits;
  std::fill(state, state + full, ~Word{0});
  std::fill(state + full, state + tables_.live_words, 0);
  state[full] = (Word{1} << origin_.size() % kWordBits) - 1;
  std::copy_n(root_rooms_, tables_.lanes, state + tables_.live_words);
  header(state).option = kNoChoice;
  header(state).ordinal = 1;
}

}  // namespace pips::bitset
