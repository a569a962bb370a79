#include "backends/bidirectional/subset_sweep.h"

#include <cassert>
#include <numeric>
#include <utility>

#include "backends/split/workers.h"

namespace pips::bidirectional {
namespace {

// Measured on boards of 14 to 28 dominoes.
constexpr Work kWorkPerSweptLayer = 150;
constexpr Work kWorkPerSweptArc = 4;
constexpr Work kWorkPerStream = 8;
constexpr Work kWorkPerGroupMerged = 15;
constexpr Work kWorkPerStateTested = 0.4;
constexpr Work kWorkPerArrival = 1.2;
constexpr Work kWorkPerNewByte = 0.1;
constexpr std::uint64_t kTestsBetweenPolls = 500'000;

constexpr std::size_t kLargestGroup = 12'870;  // The most subsets of one size that 16 bits have.

}  // namespace

Work SweepCounts::work() const {
  return kWorkPerSweptArc * arcs + kWorkPerStream * streams + kWorkPerStateTested * tests + kWorkPerArrival * arrivals +
         kWorkPerGroupMerged * groups;
}

void SubsetSweep::start(const RelaxedDiagram& diagram, const Bounds& bounds) {
  assert(!diagram.arcs.empty() && (bounds.barred[0] & bounds.barred[1]) == 0);
  diagram_ = &diagram;
  bounds_ = bounds;
  for (const int side : {0, 1}) {
    Side& own = sides_[side];
    own.steps = 0;
    own.layer.resize(1);
    Share& share = own.layer[0];
    share.size = 1;
    share.states.reserve(kStatesPerVector);
    share.states[0] = kLowMask + 1;
    share.groups.assign(1, {0, 1, 0});
    share.first_groups.assign({0, 1});
    find_outlooks(diagram, side, bounds, own.outlooks);
    count_tests(side);
  }
}

Count SubsetSweep::solutions() const {
  return Count::from_limbs(
      std::array{static_cast<std::uint64_t>(solutions_), static_cast<std::uint64_t>(solutions_ >> 64)});
}

void SubsetSweep::release() {
  for (std::vector<Share>* const layer : {&sides_[0].layer, &sides_[1].layer, &spare_}) layer->clear();
}

int SubsetSweep::next_side() const {
  if (steps(0) == bounds_.steps[0]) return 1;
  return steps(1) < bounds_.steps[1] && tests_ahead(1) < tests_ahead(0) ? 1 : 0;
}

std::size_t SubsetSweep::bytes() const {
  std::size_t bytes = 0;
  for (const std::vector<Share>* const layer : {&sides_[0].layer, &sides_[1].layer, &spare_})
    for (const Share& share : *layer) bytes += share.most_bytes;
  return bytes;
}

void SubsetSweep::count_tests(int side) {
  Side& own = sides_[side];
  const auto [first, end] = diagram_->nodes_at(side, own.steps);
  sizes_.assign(end - first, 0);
  for (const Share& share : own.layer)
    for (Word node = 0; node < end - first; ++node)
      if (const auto groups = share.groups_of(node); !groups.empty())
        sizes_[node] += groups.back().first + groups.back().size - groups.front().first;
  own.tests_ahead = 0;
  for (const RelaxedDiagram::Arc& arc : diagram_->arcs_from(side, own.steps))
    own.tests_ahead += sizes_[arc.ends[side] - first];
}

// A counting sort.
void SubsetSweep::sort_arcs(int side) {
  const Side& own = sides_[side];
  const auto [first, end] = diagram_->nodes_at(side, own.steps + 1);
  const std::span<const RelaxedDiagram::Arc> arcs = diagram_->arcs_from(side, own.steps);
  first_arcs_.assign(end - first + 2, 0);
  for (const RelaxedDiagram::Arc& arc : arcs) ++first_arcs_[arc.ends[1 - side] - first + 2];
  std::partial_sum(first_arcs_.begin(), first_arcs_.end(), first_arcs_.begin());
  arcs_.resize(arcs.size());
  for (const RelaxedDiagram::Arc& arc : arcs) arcs_[first_arcs_[arc.ends[1 - side] - first + 1]++] = arc;
}

// Lists the streams into a node of the next layer, by the high bits that they arrive with.
void SubsetSweep::find_streams(int side, Word node, unsigned thread, unsigned threads, Worker& worker) const {
  const Side& own = sides_[side];
  const Word first_parent = diagram_->nodes_at(side, own.steps).first;
  const Outlook outlook = own.outlooks[diagram_->nodes_at(side, own.steps + 1).first + node];
  const Subset needed = relaxation_.whole() & ~outlook.possible;
  const Subset kept_back = outlook.certain | bounds_.barred[side];
  const int low = relaxation_.low_count;
  const Subset low_mask = low_bits(low);
  Word* const first_streams = worker.first_streams.data();
  Word streams = 1;
  for (const RelaxedDiagram::Arc& arc :
       std::span(arcs_.data() + first_arcs_[node], arcs_.data() + first_arcs_[node + 1])) {
    const Subset piece = Subset{1} << arc.piece;
    if ((piece & kept_back) != 0) continue;
    const Subset wanted = (needed & ~piece) | relaxation_.earlier_copies(side, arc.piece);
    const Subset care = wanted | kept_back | piece;
    for (const Share& share : own.layer) {
      const std::span<const Group> groups = share.groups_of(arc.ends[side] - first_parent);
      if (streams + groups.size() > worker.streams.size()) worker.streams.resize(2 * (streams + groups.size()));
      for (const Group group : groups) {
        const Subset before = Subset{group.high} << low;
        if ((((before & care) ^ wanted) & ~low_mask) != 0) continue;
        const Word high = (before + piece) >> low;
        if (threads > 1 && std::uint64_t{(node * 0x10001 + high) * 0x9E3779B1} * threads >> 32 != thread) continue;
        worker.streams[streams] = {&share.states[group.first],
                                   group.size,
                                   arc.twins,
                                   first_streams[high],
                                   static_cast<std::uint16_t>(care & low_mask),
                                   static_cast<std::uint16_t>(wanted & low_mask),
                                   static_cast<std::uint16_t>(piece & low_mask)};
        if (first_streams[high] == 0) worker.highs.push_back(high);
        first_streams[high] = streams++;
      }
    }
  }
  worker.merger.streams = worker.streams.data();
  worker.counts.streams += streams - 1;
  worker.counts.groups += static_cast<double>(worker.highs.size());
}

bool SubsetSweep::is_stopped(Worker& worker) const {
  if (worker.merger.tests < worker.next_poll) return false;
  worker.next_poll = worker.merger.tests + kTestsBetweenPolls;
  return stop_.reached();
}

SubsetSweep::End SubsetSweep::keep_groups(int side, Worker& worker, Share& share, std::size_t most_bytes) const {
  // What the other side may not take, this one must, and within the steps that it has left.
  const Subset owed = bounds_.barred[1 - side];
  const auto steps_left = static_cast<int>(bounds_.steps[side] - steps(side) - 1);
  std::uint64_t* const ways = worker.ways.data();
  for (const std::uint16_t high : worker.highs) {
    if (is_stopped(worker)) return End::stopped;
    const Subset owed_low = owed & low_bits(relaxation_.low_count);
    const int most_owed = owed == 0 ? 0 : steps_left - std::popcount((owed >> relaxation_.low_count) & ~Subset{high});
    if (most_owed < 0) continue;
    const std::span<const std::uint16_t> lows(worker.lows.data(), merge_(worker.merger, worker.first_streams[high]));
    share.states.reserve(share.size + lows.size() + kStatesPerVector);
    State* const first = &share.states[share.size];
    State* last = first;
    if (owed_low == 0 || std::popcount(owed_low) <= most_owed) {
      for (const std::uint16_t low : lows) *last++ = std::exchange(ways[low / 2], 0) | low;
    } else {
      for (const std::uint16_t low : lows) {
        *last = std::exchange(ways[low / 2], 0) | low;
        last += std::popcount(owed_low & ~Subset{low}) <= most_owed ? 1 : 0;
      }
    }
    if (last == first) continue;
    share.groups.push_back({static_cast<Word>(share.size), static_cast<std::uint16_t>(last - first), high});
    share.size += last - first;
    if (share.bytes() > most_bytes) return End::out_of_memory;
  }
  return End::made;
}

// The last layer is never kept, and of its groups only those are made that have a partner.
SubsetSweep::End SubsetSweep::join_groups(int side, Word node, Worker& worker) const {
  const Word whole_high = relaxation_.whole() >> relaxation_.low_count;
  const State whole_low = low_bits(relaxation_.low_count);
  std::uint64_t* const ways = worker.ways.data();
  for (const Share& share : sides_[1 - side].layer) {
    for (const Group group : share.groups_of(node)) {
      const Word first_stream = worker.first_streams[whole_high - group.high];
      if (first_stream == 0) continue;
      if (is_stopped(worker)) return End::stopped;
      const std::size_t size = merge_(worker.merger, first_stream);
      Wide sum = 0;
      for (const State state : std::span(&share.states[group.first], group.size))
        sum += Wide{state >> kMostLowBits} * (ways[(~state & whole_low) / 2] >> kMostLowBits);
      for (const std::uint16_t low : std::span(worker.lows.data(), size)) ways[low / 2] = 0;
      worker.solutions += sum;
      worker.merger.tests += group.size;
    }
  }
  return End::made;
}

void SubsetSweep::make_share(int side, unsigned thread, unsigned threads, std::size_t most_bytes) {
  Worker& worker = workers_[thread];
  if (worker.ways.empty()) {
    worker.ways.resize(bit(relaxation_.low_count) / 2 + 1);
    worker.first_streams.resize(bit(relaxation_.depth - relaxation_.low_count));
    worker.arrived.resize(kArrivalsAtOnce + kStatesPerVector + std::min(kLargestGroup, worker.ways.size()));
    worker.lows.resize(std::min(kLargestGroup, worker.ways.size()) + 1);
  }
  const bool joins = steps(0) + steps(1) + 1 == diagram_->depth();
  const auto [first, end] = diagram_->nodes_at(side, steps(side) + 1);
  // Built apart from its neighbors, whose sizes would share a cache line with its own.
  Share share = std::move(spare_[thread]);
  share.size = 0;
  share.groups.clear();
  share.first_groups.resize(end - first + 1);
  share.first_groups[0] = 0;
  worker.next_poll = kTestsBetweenPolls;
  worker.end = End::made;
  worker.counts = {};
  worker.merger = {nullptr, worker.arrived.data(), worker.ways.data(), worker.lows.data(), 0, 0};
  worker.solutions = 0;
  for (Word node = 0; node < end - first && worker.end == End::made; ++node) {
    worker.highs.clear();
    find_streams(side, node, thread, threads, worker);
    worker.end = joins ? join_groups(side, node, worker) : keep_groups(side, worker, share, most_bytes);
    for (const std::uint16_t high : worker.highs) worker.first_streams[high] = 0;
    share.first_groups[node + 1] = share.groups.size();
  }
  worker.counts.tests = static_cast<double>(worker.merger.tests);
  worker.counts.arrivals = static_cast<double>(worker.merger.arrivals);
  share.most_bytes = std::max(share.most_bytes, share.bytes());
  spare_[thread] = std::move(share);
}

SubsetSweep::End SubsetSweep::step(unsigned threads, std::size_t memory) {
  constexpr std::size_t kMostShareBytes = std::size_t{1} << 33;  // Its states have 32-bit numbers.
  assert(!done());
  const int side = next_side();
  sort_arcs(side);
  spare_.resize(threads);
  if (workers_.size() < threads) workers_.resize(threads);
  const std::size_t before = bytes();
  std::size_t held = before;
  for (const Share& share : spare_) held -= share.most_bytes;
  const std::size_t most_bytes = std::min((memory - std::min(memory, held)) / threads, kMostShareBytes);
  run_on_threads(threads, [&](unsigned thread) { make_share(side, thread, threads, most_bytes); });

  End end = End::made;
  Work work = kWorkPerNewByte * static_cast<double>(bytes() - before);
  solutions_ = 0;
  for (const Worker& worker : std::span(workers_).first(threads)) {
    work += worker.counts.work();
    arrivals_ += worker.merger.arrivals;
    solutions_ += worker.solutions;
    end = std::max(end, worker.end);
  }
  elapsed_ += kWorkPerSweptLayer + kWorkPerSweptArc * static_cast<double>(arcs_.size()) + work / threads;
  if (end != End::made) return end;
  std::swap(sides_[side].layer, spare_);
  ++sides_[side].steps;
  if (!done()) count_tests(side);
  return end;
}

}  // namespace pips::bidirectional
