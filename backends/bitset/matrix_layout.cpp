// Decides where each item and option goes in the matrix.
#include "backends/bitset/matrix.h"

#include <algorithm>
#include <array>
#include <bit>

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
    std::uint64_t earlier = 0;
    for (const Entry entry : entries) {
      ItemPlan& plan = plans[entry.item];
      plan.leaders &= earlier;
      earlier |= entry.item < 64 ? bit(entry.item) : 0;
      ++plan.options;
      plan.least = std::min(plan.least, entry.amount);
      plan.most = std::max(plan.most, entry.amount);
    }
  }
  entry_count_ = entry_count;
}

// If all its options name one required item, a solution holds at most one of them, and if they are all of that
// item's, exactly one. So it is with a region of one cell, and with two cells that only one domino can cover.
bool Matrix::is_implied(const Item& item, const ItemPlan& plan) const {
  for (const int leader : SetBits{plan.options == 0 ? 0 : plan.leaders}) {
    const ItemPlan& led_by = plans_[leader];
    if (cover_.item(ItemId(leader)) == Item{1, 1, true} &&
        (item.low == 0 || (plan.options == led_by.options && plan.least >= item.low)))
      return true;
  }
  return false;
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
    if (is_implied(item, plan)) continue;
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

bool Matrix::fits() const {
  const std::uint64_t words = (std::uint64_t{row_count_} + tables_.lanes) * tables_.live_words +
                              std::uint64_t{depth_} * 2 * (tables_.live_words + 2 * tables_.lanes);
  return tables_.lanes <= kMostLanes && words <= kMostBytes / sizeof(Word);
}

}  // namespace pips::bitset
