#include "backends/bitset/item_order.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <random>
#include <utility>
#include <vector>

namespace pips::bitset {
namespace {

// An item that has lost most of its options lies next to what is already decided, where a choice is likelier to fail
// early. So options count for less on an item that began with many.
float shrinkage_scale(Word options_at_root) { return std::sqrt(std::sqrt(static_cast<float>(options_at_root + 1))); }

// Choosing the item with the fewest options keeps a tree small, but sibling states then choose differently and seldom
// meet again in the cache. So the items are put in one order, and an item costs more the later it comes. The order is
// built greedily on a sample of states: next is the item with few options on average that also leaves few other items
// half decided, since each of those multiplies the number of distinct states.
class Planner {
 public:
  Planner(const Matrix& matrix, std::size_t samples)
      : matrix_(matrix),
        tables_(matrix.tables()),
        stride_(tables_.state_words),
        samples_(samples),
        costs_(matrix),
        space_(2 * (tables_.lanes + tables_.live_words)),
        states_((2 * samples + kMostChildren) * stride_),
        sums_(tables_.lanes) {
    job_.tables = tables_;
  }

  Costs plan() {
    std::vector<Word> order;
    matrix_.write_root(sample_);
    std::copy_n(sample_, tables_.live_words, untouched_);
    matrix_.kernel().count(tables_, untouched_, root_counts_);
    sampled_ = matrix_.kernel().inspect(job_, sample_) ? 1 : 0;
    while (const std::optional<Word> lane = next_item()) {
      order.push_back(*lane);
      remove_options_of(*lane, untouched_);
      branch_on(*lane);
    }
    std::vector<Word> ranks(tables_.lanes, order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
    // Whole numbers and single operations, which round alike everywhere.
    for (std::size_t lane = 0; lane < tables_.lanes; ++lane)
      costs_.data()[lane] = static_cast<float>(kRanksToDouble + ranks[lane]) / shrinkage_scale(root_counts_[lane]);
    return std::move(costs_);
  }

 private:
  static constexpr Word kMostChildren = 8;
  static constexpr std::size_t kCandidates = 6;
  static constexpr Word kRanksToDouble = 5;
  // On the scale of scaled_log.
  static constexpr int kHalfDecidedCounted = 410;
  static constexpr int kHalfDecidedRequired = 205;

  // In 1024ths of a doubling. Whole numbers keep the plan the same everywhere.
  static std::int64_t scaled_log(std::uint32_t value) {
    return std::bit_cast<std::int32_t>(static_cast<float>(value)) >> 13;
  }

  void remove_options_of(Word lane, Word* result) const {
    const Word* const options = matrix_.options_of(lane);
    for (std::size_t word = 0, end = tables_.live_words; word < end; ++word)
      result[word] = untouched_[word] & ~options[word];
  }

  std::int64_t frontier_after(Word lane) {
    remove_options_of(lane, trial_);
    matrix_.kernel().count(tables_, trial_, counts_);
    const auto half_decided = [&](std::size_t first, std::size_t end) {
      int items = 0;
      for (std::size_t other = first; other < end; ++other)
        items += counts_[other] != 0 && counts_[other] != root_counts_[other] ? 1 : 0;
      return items;
    };
    return kHalfDecidedCounted * half_decided(0, tables_.counted_lanes) +
           kHalfDecidedRequired * half_decided(tables_.counted_lanes, tables_.lanes);
  }

  std::optional<Word> next_item() {
    const std::size_t first = tables_.counted_lanes;
    const std::size_t end = tables_.lanes;
    Word* const sums = sums_.data();
    std::ranges::fill(sums_, 0);
    for (std::size_t index = 0; index < sampled_; ++index) {
      const Word* const counts = matrix_.branches(sample_ + index * stride_);
      for (std::size_t lane = first; lane < end; ++lane) sums[lane] += std::clamp<Word>(counts[lane], 1, 1 << 16);
    }
    candidates_.clear();
    for (std::size_t lane = first; lane < end; ++lane)
      if (sums[lane] > sampled_) candidates_.push_back(std::uint64_t{sums[lane]} << 32 | lane);
    if (candidates_.empty()) return std::nullopt;
    const auto best = std::span(candidates_).first(std::min(kCandidates, candidates_.size()));
    std::ranges::nth_element(candidates_, candidates_.begin() + best.size() - 1);
    for (std::uint64_t& candidate : best) {
      const auto lane = static_cast<Word>(candidate);
      candidate = static_cast<std::uint64_t>(scaled_log(sums[lane]) + frontier_after(lane)) << 32 | lane;
    }
    return static_cast<Word>(std::ranges::min(best));
  }

  // Replaces the sample by a random one of its states' children.
  void branch_on(Word lane) {
    std::size_t seen = 0;
    const auto offer = [&](const Word* state) {
      const std::size_t place = seen < samples_ ? seen : random_() % (seen + 1);
      ++seen;
      if (place < samples_) std::copy_n(state, stride_, next_sample_ + place * stride_);
    };
    for (std::size_t index = 0; index < sampled_; ++index) {
      Word* const state = sample_ + index * stride_;
      matrix_.header(state).lane = lane;
      matrix_.header(state).branches = matrix_.branches(state)[lane];
      if (matrix_.header(state).branches == 0) offer(state);
      for (int batch = 0; batch < 4 && matrix_.header(state).branches > 0; ++batch)
        for (Word alive = matrix_.kernel().expand(job_, state, children_, kMostChildren); alive != 0;
             alive &= alive - 1)
          offer(children_ + std::countr_zero(alive) * stride_);
    }
    sampled_ = std::min(seen, samples_);
    std::swap(sample_, next_sample_);
  }

  const Matrix& matrix_;
  const Tables& tables_;
  const std::size_t stride_;
  const std::size_t samples_;
  Costs costs_;
  AlignedWords space_;
  AlignedWords states_;
  Word* const counts_ = space_.data();
  Word* const root_counts_ = counts_ + tables_.lanes;
  Word* const untouched_ = root_counts_ + tables_.lanes;  // The options of no item in the order so far.
  Word* const trial_ = untouched_ + tables_.live_words;
  Word* sample_ = states_.data();
  Word* next_sample_ = sample_ + samples_ * stride_;
  Word* const children_ = next_sample_ + samples_ * stride_;
  std::size_t sampled_ = 0;
  std::vector<Word> sums_;
  std::vector<std::uint64_t> candidates_;
  std::minstd_rand random_;
  Job job_{};
};

}  // namespace

Costs quick_costs(const Matrix& matrix) {
  Costs costs(matrix);
  const AlignedWords space(matrix.tables().state_words + matrix.tables().lanes);
  Word* const counts = space.data() + matrix.tables().state_words;
  matrix.write_root(space.data());
  matrix.kernel().count(matrix.tables(), space.data(), counts);
  for (std::size_t lane = 0, end = matrix.tables().lanes; lane < end; ++lane)
    costs.data()[lane] = 1 / shrinkage_scale(counts[lane]);
  return costs;
}

Costs static_order_costs(const Matrix& matrix, std::size_t samples) {
  // Planning takes a few scans for each item and sample, and cannot be interrupted.
  constexpr std::uint64_t kMostWordsScanned = std::uint64_t{1} << 28;
  // Padding differs from kernel to kernel, so it is left out.
  const std::uint64_t items = matrix.item_count();
  samples =
      std::min<std::uint64_t>(samples, kMostWordsScanned / (matrix.option_count() / kWordBits * items * items + 1));
  if (samples == 0 || matrix.tables().branches_on_counted) return quick_costs(matrix);
  return Planner(matrix, samples).plan();
}

}  // namespace pips::bitset
