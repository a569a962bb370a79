#include "backends/bidirectional/subset_sweep.h"

#include <cassert>
#include <utility>

namespace pips::bidirectional {
namespace {

// Measured on boards of 14 to 28 dominoes.
constexpr Work kWorkPerSweptLayer = 150;
constexpr Work kWorkPerNewByte = 0.1;
constexpr Work kWorkPerTestAhead = 1;

}  // namespace

void SubsetSweep::start(const RelaxedDiagram& diagram, const Bounds& bounds) {
  assert(!diagram.arcs.empty() && (bounds.barred[0] & bounds.barred[1]) == 0);
  diagram_ = &diagram;
  bounds_ = bounds;
  for (const int side : {0, 1}) {
    Side& own = sides_[side];
    own.steps = 0;
    own.layers.resize(1);
    own.layers[0].resize(1);
    own.layers[0][0].make_root(kOneWay);
    find_outlooks(diagram, side, bounds, own.outlooks);
    count_tests(side);
  }
}

Count SubsetSweep::solutions() const {
  return Count::from_limbs(
      std::array{static_cast<std::uint64_t>(solutions_), static_cast<std::uint64_t>(solutions_ >> 64)});
}

void SubsetSweep::release() {
  for (Side& side : sides_) side.layers.clear();
  spare_.clear();
}

int SubsetSweep::next_side() const {
  if (steps(0) == bounds_.steps[0]) return 1;
  return steps(1) < bounds_.steps[1] && tests_ahead(1) < tests_ahead(0) ? 1 : 0;
}

Work SubsetSweep::next_work() const { return kWorkPerTestAhead * tests_ahead(next_side()); }

std::size_t SubsetSweep::bytes() const {
  std::size_t bytes = bytes_held(spare_);
  for (const Side& side : sides_)
    for (const Layer& layer : side.layers) bytes += bytes_held(layer);
  return bytes;
}

void SubsetSweep::count_tests(int side) {
  Side& own = sides_[side];
  const auto [first, end] = diagram_->nodes_at(side, own.steps);
  sizes_.assign(end - first, 0);
  for (const Share& share : own.layers.back())
    for (Word node = 0; node < end - first; ++node)
      if (const auto groups = share.groups_of(node); !groups.empty())
        sizes_[node] += groups.back().first + groups.back().size - groups.front().first;
  own.tests_ahead = 0;
  for (const RelaxedDiagram::Arc& arc : diagram_->arcs_from(side, own.steps))
    own.tests_ahead += sizes_[arc.ends[side] - first];
}

End SubsetSweep::keep_groups(Stepper& stepper, Share& share, std::size_t most_bytes) const {
  // What the other side may not take, this one must, and within the steps that it has left.
  const Subset owed = bounds_.barred[1 - step_.side];
  const Subset owed_low = owed & low_bits(relaxation_.low_count);
  const auto steps_left = static_cast<int>(bounds_.steps[step_.side] - steps(step_.side) - 1);
  for (const std::uint16_t high : stepper.highs()) {
    if (stepper.is_stopped(stop_)) return End::stopped;
    const int most_owed = owed == 0 ? 0 : steps_left - std::popcount((owed >> relaxation_.low_count) & ~Subset{high});
    if (most_owed < 0) continue;
    const std::span<const Word> lows = stepper.merge(high);
    State* last = share.room_for(lows.size());
    if (owed_low == 0 || std::popcount(owed_low) <= most_owed) {
      for (const Word low : lows) *last++ = std::exchange(stepper.table(low), 0) | low;
    } else {
      for (const Word low : lows) {
        *last = std::exchange(stepper.table(low), 0) | low;
        last += std::popcount(owed_low & ~Subset{low}) <= most_owed ? 1 : 0;
      }
    }
    share.add_group(high, last);
    if (share.bytes() > most_bytes) return End::out_of_memory;
  }
  share.end_node();
  return End::made;
}

// The last layer is never kept, and of its groups only those are made that have a partner.
End SubsetSweep::join_groups(Word node, Worker& worker) const {
  Stepper& stepper = worker.stepper;
  for (const Share& share : sides_[1 - step_.side].layers.back()) {
    for (const Group group : share.groups_of(node)) {
      if (stepper.first_stream(stepper.other_high(group)) == 0) continue;
      if (stepper.is_stopped(stop_)) return End::stopped;
      const std::span<const Word> lows = stepper.merge(stepper.other_high(group));
      Wide sum = 0;
      for (const State state : share.states_of(group))
        sum += Wide{state / kOneWay} * (stepper.table(stepper.other_low(state)) / kOneWay);
      for (const Word low : lows) stepper.table(low) = 0;
      worker.solutions += sum;
      stepper.add_tests(group.size);
    }
  }
  return End::made;
}

void SubsetSweep::make_share(unsigned thread, unsigned threads, std::size_t most_bytes) {
  Worker& worker = workers_[thread];
  // Built apart from its neighbors, whose sizes would share a cache line with its own.
  Share share = std::move(spare_[thread]);
  share.clear();
  worker.end = End::made;
  worker.solutions = 0;
  for (Word node = 0; node < step_.nodes() && worker.end == End::made; ++node) {
    worker.stepper.find_streams(step_, sides_[step_.side].layers.back(), node, thread, threads);
    worker.end = joins() ? join_groups(node, worker) : keep_groups(worker.stepper, share, most_bytes);
  }
  spare_[thread] = std::move(share);
}

End SubsetSweep::step(unsigned threads, std::size_t memory) {
  // Its states have 32-bit numbers.
  constexpr std::size_t kMostShareBytes = std::min<std::uint64_t>(bit(33), SIZE_MAX);
  assert(!done());
  const int side = next_side();
  Side& own = sides_[side];
  step_.start(*diagram_, side, own.steps, own.outlooks, bounds_.barred[side]);
  spare_.resize(threads);
  while (workers_.size() < threads) workers_.push_back({{relaxation_, instructions_}});
  const std::size_t before = bytes();
  const std::size_t room = memory - std::min(memory, before - bytes_held(spare_));
  pool_.run(threads, [&](unsigned thread) { make_share(thread, threads, std::min(room / threads, kMostShareBytes)); });

  End end = End::made;
  Work work = kWorkPerNewByte * static_cast<double>(bytes() - before);
  solutions_ = 0;
  for (Worker& worker : std::span(workers_).first(threads)) {
    const StepCounts counts = worker.stepper.take_counts();
    work += counts.work();
    arrivals_ += static_cast<std::uint64_t>(counts.arrivals);
    solutions_ += worker.solutions;
    end = std::max(end, worker.end);
  }
  elapsed_ += kWorkPerSweptLayer + StepCounts{.arcs = static_cast<double>(step_.arcs.size())}.work() + work / threads;
  if (end != End::made) return end;
  ++own.steps;
  if (done()) return end;
  std::swap(keeps_layers_ ? own.layers.emplace_back() : own.layers.back(), spare_);
  count_tests(side);
  return end;
}

}  // namespace pips::bidirectional
