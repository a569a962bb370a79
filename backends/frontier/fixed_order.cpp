#include "backends/frontier/fixed_order.h"

#include <bit>

namespace pips::frontier {
namespace {

// Measured on tilings, permanents, set partitions and pentominoes.
constexpr Work kWorkPerFixedLayer = 150;
constexpr Work kWorkPerState = 1;
constexpr Work kWorkPerTest = 0.06;  // Of one half, for one state and option.
constexpr Work kWorkPerChild = 3;
constexpr Work kWorkPerWordOfChild = 1;

// With fewer bits to go by, the threads would get uneven shares of the parents.
constexpr int kLeastBitsToRoute = 9;
constexpr int kLeastBitsToStayRouted = 12;  // Measured on tilings and matchings of grids.

// The thread that a row falls to, by the bits that `mask(word)` gives.
template <class Mask>
unsigned thread_of(const std::uint64_t* row, std::size_t words, unsigned threads, const Mask& mask) {
  std::uint64_t hash = 0;
  for (std::size_t word = 0; word < words; ++word) hash = (hash ^ (row[word] & mask(word))) * 0xD6E8FEB86659FD93;
  return (hash >> 32) * threads >> 32;
}

}  // namespace

Work FixedOrder::work_per_state(std::size_t step, double children, std::size_t limbs) const {
  const StepTables::Step& at = tables_.steps[step];
  const std::size_t words = tables_.row_words + limbs + tables_.clamps[step].size();
  return kWorkPerState + kWorkPerTest * at.options * at.halves +
         children * (kWorkPerChild + kWorkPerWordOfChild * static_cast<double>(words));
}

Work FixedOrder::work(const Layer& parents, double inputs, double arrivals) const {
  return kWorkPerFixedLayer + inputs * work_per_state(parents.depth, arrivals / inputs, parents.partitions[0].limbs);
}

void FixedOrder::start(Layer& parents, unsigned threads) {
  while (workers_.size() < threads) {
    workers_.push_back(std::make_unique_for_overwrite<Worker>());
    AlignedWords& values = workers_.back()->values = AlignedWords(2 * tables_.row_words * kBlockStates);
    std::fill_n(values.data(), values.size(), 0);
  }
  if (threads > 1 && routes_.empty()) find_routes();
  routes_parents_ = threads > 1 && routes_[parents.depth].by_parents;
  stays_routed_ = routes_parents_ && routes_[parents.depth].as_before && parents.partitions.size() == threads;
}

// A run of steps is routed by bits that none of them alters. After its first, each thread already has its own parents.
void FixedOrder::find_routes() {
  const std::size_t words = tables_.row_words;
  const std::size_t steps = tables_.steps.size();
  routes_.resize(steps);
  route_masks_.resize(steps * words);
  for (std::size_t first = 0, end = 0; first < steps; first = end) {
    std::vector<std::uint64_t> mask(words, UINT64_MAX);
    bool enough = false;
    for (; end < steps; ++end) {
      std::vector<std::uint64_t> narrower = mask;
      int bits = 0;
      for (std::size_t word = 0; word < words; ++word)
        bits += std::popcount(narrower[word] &= tables_.masks[end * words + word].unchanged);
      if (end > first && bits < budget_scale_ * kLeastBitsToStayRouted) break;
      mask = std::move(narrower);
      enough = bits >= budget_scale_ * kLeastBitsToRoute;
    }
    for (std::size_t step = first; step < end; ++step) {
      routes_[step] = {enough || step + 1 == steps, step > first};
      std::ranges::copy(mask, &route_masks_[step * words]);
    }
  }
}

std::size_t FixedOrder::expand(const Layer& parents, const Partition& from, std::size_t begin, std::size_t end,
                               PartitionBuilder& builder) {
  if (stays_routed_ && &from != &parents.partitions[builder.thread]) return 0;
  return with_row_words<3>(tables_.row_words, [&](auto words) {
    return expand_as<words>(parents.depth, from, begin + 1, end + 1, builder);
  });
}

template <std::size_t kWords>
std::size_t FixedOrder::expand_as(std::size_t step, const Partition& from, std::size_t begin, std::size_t end,
                                  PartitionBuilder& builder) {
  const std::size_t words = kWords != 0 ? kWords : tables_.row_words;
  const StepTables::Step& at = tables_.steps[step];
  const std::uint64_t* const records = from.records.data();
  const std::size_t stride = from.stride();
  Worker& worker = *workers_[builder.thread];
  std::size_t nodes = 0;
  for (std::size_t state = begin; state < end;) {
    Word count = 0;
    if (routes_parents_ && !stays_routed_) {
      const unsigned thread = builder.thread;
      const unsigned threads = builder.threads;
      const auto unchanged = [masks = &route_masks_[step * words]](std::size_t word) { return masks[word]; };
      for (; state < end && count < kBlockStates; ++state) {
        worker.states[count] = state;
        count += thread_of(records + state * stride, words, threads, unchanged) == thread ? 1 : 0;
      }
    } else {
      count = std::min<std::size_t>(end - state, kBlockStates);
      for (Word place = 0; place < count; ++place) worker.states[place] = state + place;
      state += count;
    }
    const TestedHalf* const halves = tables_.halves.data() + at.first_half;
    for (Word half = 0; half < at.halves; ++half) {
      Word* const values = worker.values.data() + half * kBlockStates;
      const std::uint64_t* const word = records + halves[half].place / 2;
      const Word shift = halves[half].place % 2 * 32;
      for (Word place = 0; place < count; ++place) values[place] = word[worker.states[place] * stride] >> shift;
    }
    Selection selection{
        worker.values.data(), count, halves, at.halves, tables_.tests.data() + at.first_test, 0, at.options};
    while (selection.next_option < at.options) {
      const Word first_option = at.first_option + selection.next_option;
      nodes +=
          add_children<kWords>(step, from, first_option, kernel_.select(selection, worker.branches.data()), builder);
    }
  }
  return nodes;
}

template <std::size_t kWords>
std::size_t FixedOrder::add_children(std::size_t step, const Partition& from, Word first_option, std::size_t count,
                                     PartitionBuilder& builder) {
  const std::size_t words = kWords != 0 ? kWords : tables_.row_words;
  Worker& worker = *workers_[builder.thread];
  Move* const moves = worker.moves.data();
  const auto move_at = [&](std::size_t index) {
    const Branch branch = worker.branches[index];
    return moves[index] = {worker.states[branch % kBlockStates], first_option + branch / kBlockStates};
  };
  if (step + 1 == tables_.steps.size()) {
    for (std::size_t index = 0; index < count; ++index) move_at(index);
    builder.accept(from, {moves, count}, nullptr);
    return count;
  }

  const std::uint64_t* const records = from.records.data();
  const std::size_t stride = from.stride();
  const StepTables::Effect* const effects = tables_.effects.data();
  std::uint64_t kept[kWords != 0 ? kWords : kMostRowWords];
  for (std::size_t word = 0; word < words; ++word) kept[word] = tables_.masks[step * words + word].kept;
  std::uint64_t* const rows = builder.rows();
  for (std::size_t index = 0; index < count; ++index) {
    const Move move = move_at(index);
    const std::uint64_t* const row = records + move.state * stride;
    const StepTables::Effect* const effect = effects + move.option * words;
    for (std::size_t word = 0; word < words; ++word)
      rows[index * words + word] = ((row[word] + effect[word].added) | effect[word].set) & kept[word];
  }
  for (const StepTables::Clamp clamp : tables_.clamps[step]) {
    for (std::uint64_t *word = rows + clamp.bit / 64, *last = word + count * words; word != last; word += words) {
      const std::uint64_t excess = (*word >> clamp.bit % 64 & clamp.mask) - clamp.low;
      *word -= (excess <= clamp.span ? excess : 0) << clamp.bit % 64;
    }
  }
  if (const unsigned threads = builder.threads; threads > 1 && !routes_parents_) {
    const unsigned thread = builder.thread;
    std::size_t own = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const unsigned owner = thread_of(rows + index * words, words, threads, [](std::size_t) { return UINT64_MAX; });
      for (std::size_t word = 0; word < words; ++word) rows[own * words + word] = rows[index * words + word];
      moves[own] = moves[index];
      own += owner == thread ? 1 : 0;
    }
    count = own;
  }
  builder.arrive(from, {moves, count}, tables_.steps[step].has_twins ? tables_.copies.data() : nullptr);
  return count;
}

}  // namespace pips::frontier
