// Decides where each item and option goes in the matrix.
#include "backends/bitset/matrix.h"

#include <algorithm>
#include <array>
#include <bit>
#include <boost/unordered/unordered_flat_set.hpp>
#include <utility>

namespace pips::bitset {
namespace {

// Up to here a weight or color indexes its item's rows directly; past it, by its rank among the item's.
constexpr std::int32_t kLargestDirect = 64;
constexpr std::size_t kMostBytes = std::size_t{1} << 30;
constexpr std::size_t kMostLanes = 1 << 15;  // A rank keeps a few bits of precision beside the lane's number.

// Within a factor of two on boards of 14 to 120 dominoes, pentominoes, word squares, Sudoku and Fillomino. A
// column's word is priced between AVX-512 and AVX2, where counting bits takes several times as long.
constexpr Work kWorkPerTableWord = 0.7;
constexpr Work kWorkPerEntryBuilt = 1;
constexpr Work kWorkPerNode = 35;
constexpr Work kWorkPerItemOfNode = 0.2;
constexpr Work kWorkPerRowWord = 0.04;
constexpr Work kWorkPerColumnWord = 0.014;
constexpr Work kWorkPerUncachedColumnWord = 0.02;
constexpr std::size_t kCachedColumnBytes = std::size_t{64} << 10;
constexpr std::size_t kItemsPerRun = 64;  // That the widest kernel reads or skips together.

constexpr std::array kKernels{&kAvx512Kernel, &kAvx2Kernel, &kPortableKernel};  // By InstructionSet.

}  // namespace

Matrix::Matrix(const Survey& survey, InstructionSet instructions)
    : survey_(survey), kernel_(*kKernels[static_cast<int>(instructions)]), plans_(survey.item_count()) {
  group_items();
  assign_lanes();
  node_work_ = estimate_node_work();
}

void Matrix::group_items() {
  std::uint64_t depth = 0;
  std::array<Word, 4> sizes{};
  for (std::size_t id = 0; id < plans_.size(); ++id) {
    const Survey::ItemFacts& facts = survey_.item(id);
    if (facts.kind == ItemKind::unused) continue;
    const Item& item = survey_.bounds(id);
    ItemPlan& plan = plans_[id];
    plan.most = facts.most;
    plan.colored = facts.kind == ItemKind::colored;
    plan.group = facts.kind == ItemKind::required ? kRequired : item.low > 0 ? kUnmet : kCapped;
    plan.lane = sizes[plan.group]++;
    if (facts.takes_one()) {
      depth += item.primary ? 1 : 0;
    } else {
      const std::int32_t largest = plan.colored ? -facts.least : facts.most;
      plan.ranked = largest > kLargestDirect;
      plan.rows = largest + 1;
      depth += plan.colored ? 0 : item.high;
    }
  }
  depth_ = std::min<std::uint64_t>(depth, option_count());
  unmet_items_ = sizes[kUnmet];
  counted_items_ = sizes[kUnmet] + sizes[kCapped];
  required_items_ = sizes[kRequired];
}

void Matrix::assign_lanes() {
  const std::size_t width = kernel_.width;
  const auto padded = [width](std::size_t size) { return static_cast<Word>((size + width - 1) & ~(width - 1)); };
  tables_.unmet_lanes = padded(unmet_items_);
  tables_.counted_lanes = padded(counted_items_);
  tables_.lanes = tables_.counted_lanes + padded(required_items_);
  tables_.live_words = padded(std::max<std::size_t>((option_count() + kWordBits - 1) / kWordBits, 1));
  if (tables_.live_words == 3 * width) tables_.live_words += width;  // The kernel keeps 1, 2 or 4 in registers.
  // The same for every kernel, so that all break ties alike and a shard means the same on every machine.
  tables_.lane_mask = std::bit_ceil(counted_items_ + required_items_ + 2 * AlignedWords::kPerLine) - 1;

  const std::array<Word, 4> first_lanes{0, unmet_items_, tables_.counted_lanes, 0};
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

// Each ranked item lists its amounts in order, and then one that no residual reaches.
void Matrix::rank_amounts() {
  // Many options have one amount, so sorting them all would take seconds on the largest boards.
  boost::unordered_flat_set<std::pair<Word, std::int32_t>> distinct;
  for (std::size_t option = 0; option < option_count(); poll_stop(option++))
    for (const Entry entry : survey_.entries(option))
      if (const ItemPlan& plan = plans_[entry.item]; plan.ranked && plan.colored == (entry.color() != 0))
        distinct.emplace(entry.item, std::abs(entry.amount));
  std::vector<std::pair<Word, std::int32_t>> amounts(distinct.begin(), distinct.end());
  std::ranges::sort(amounts);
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

// As if padded for the widest kernel.
double Matrix::table_words() const {
  const std::size_t rows = row_count_ - tables_.lanes + 2 * (item_count() + 2 * AlignedWords::kPerLine);
  return static_cast<double>(rows) *
         static_cast<double>(round_up(option_count() / kWordBits + 1, AlignedWords::kPerLine));
}

bool Matrix::fits() const {
  const double path_words = 2.0 * static_cast<double>(depth_) * static_cast<double>(unpadded_state_words());
  return item_count() + 2 * AlignedWords::kPerLine <= kMostLanes &&
         (table_words() + path_words) * sizeof(Word) <= kMostBytes;
}

Work Matrix::build_work() const {
  return kWorkPerTableWord * table_words() + kWorkPerEntryBuilt * static_cast<double>(survey_.entry_count());
}

// Choosing an option takes out a row for each of its entries, and then every item's column is read.
Work Matrix::estimate_node_work() const {
  const std::size_t rows = survey_.entry_count() / (option_count() + 1);
  const std::size_t words = option_count() / kWordBits + 1;
  Work columns = kWorkPerColumnWord * words * item_count();
  // Most of a large matrix is empty and is skipped, but only if neighboring options name neighboring items.
  if (item_count() > 2 * kItemsPerRun && words * item_count() * sizeof(Word) > kCachedColumnBytes) {
    std::vector<std::size_t> last_words(plans_.size() / kItemsPerRun + 1, SIZE_MAX);
    std::size_t runs = 0;
    for (std::size_t option = 0; option < option_count(); poll_stop(option++))
      for (const Entry entry : survey_.entries(option))
        runs += std::exchange(last_words[entry.item / kItemsPerRun], option / kWordBits) != option / kWordBits ? 1 : 0;
    const double used = static_cast<double>(item_count()) / static_cast<double>(plans_.size());
    columns = std::max(columns, kWorkPerUncachedColumnWord * used * static_cast<double>(kItemsPerRun * runs));
  }
  return kWorkPerNode + kWorkPerItemOfNode * item_count() + words * kWorkPerRowWord * rows + columns;
}

}  // namespace pips::bitset
