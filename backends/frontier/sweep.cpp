#include "backends/frontier/sweep.h"

#include <cassert>
#include <utility>

namespace pips::frontier {
namespace {

// A thread takes about 30 µs to start or to wake, so each should get several times that.
constexpr Work kWorkPerThread = 100'000;
// Children that are made between looks at the memory and the clock: a few blocks at least, and under a millisecond.
constexpr std::size_t kLeastRun = 4 * kBlockStates;
constexpr std::size_t kLongestRun = 64 * kBlockStates;
// What a large layer costs beyond its spec's work. Measured on magic squares and boards of 24 dominoes.
constexpr std::size_t kCacheBytes = std::size_t{4} << 20;
constexpr Work kWorkPerMiss = 8;
constexpr Work kWorkPerFreshByte = 0.1;
// A layer past this is given back as it is expanded, a part at a time, so that its children can take its pages.
constexpr std::size_t kLeastBytesToRelease = std::size_t{16} << 20;
constexpr std::size_t kInputsBetweenReleases = std::size_t{1} << 18;
constexpr double kLikelyGrowth = 1.5;                              // Over the widest layer so far,
constexpr double kAnyLikelyStates = 1e6;                           // and so many more.
constexpr std::size_t kMostPartitionBytes = std::size_t{1} << 31;  // Its states and slots have 32-bit numbers.

}  // namespace

Layer layer_of(std::span<const std::uint64_t> row) {
  Layer layer;
  Partition& partition = layer.partitions.emplace_back();
  partition.reset(row.size(), 1);
  partition.records.reserve(++partition.size * partition.stride());
  std::ranges::copy(row, partition.row(1));
  *partition.ways(1) = 1;
  return layer;
}

Sweep::Sweep(Spec& spec, Layer top, const Request& request, unsigned threads)
    : spec_(spec), stop_(request.stop), budget_scale_(request.budget_scale), threads_(threads), expanded_(threads) {
  if (inputs(top) != 0) pending_.push_back(std::move(top));
}

std::size_t Sweep::inputs(const Layer& layer) const {
  std::size_t inputs = 0;
  for (const Partition& partition : layer.partitions) inputs += spec_.inputs(partition);
  return inputs;
}

double Sweep::inputs_left(const Layer& layer) const {
  auto left = static_cast<double>(inputs(layer));
  if (layer.cursors.empty()) return left;
  double taken = 0;
  for (const std::size_t cursor : layer.cursors) taken += static_cast<double>(cursor);
  return left - taken / static_cast<double>(layer.cursors.size());
}

void Sweep::replace_top(Layer layer) {
  assert(top().cursors.empty());
  pending_.pop_back();
  if (inputs(layer) != 0) pending_.push_back(std::move(layer));
}

Work Sweep::sample_work() {
  constexpr std::size_t kSample = 32;
  Layer& parents = pending_.back();
  const Partition& from = *std::ranges::max_element(parents.partitions, {}, &Partition::size);
  const std::size_t count = std::min(spec_.inputs(from), kSample);
  if (builders_.empty()) builders_.push_back(std::make_unique_for_overwrite<PartitionBuilder>());
  PartitionBuilder& builder = *builders_[0];
  builder.threads = 1;
  builder.arcs = nullptr;
  Partition children;
  children.reset(from.row_words, from.limbs);
  spec_.start(parents, 1);
  builder.start(children, count, spec_.key_bits(parents));
  spec_.expand(parents, from, 0, count, builder);
  builder.finish();
  const double inputs = inputs_left(parents);
  const double arrivals = inputs * static_cast<double>(builder.arrivals()) / static_cast<double>(count);
  const bool misses = arrivals * static_cast<double>(children.stride() * sizeof(std::uint64_t)) > kCacheBytes;
  return spec_.work(parents, inputs, arrivals) + (misses ? kWorkPerMiss * arrivals : 0);
}

std::size_t Sweep::bytes() const {
  std::size_t bytes = spare_.bytes_held();
  for (const Layer& layer : pending_) bytes += layer.bytes_held();
  for (const auto& builder : builders_) bytes += builder->index_bytes();
  return bytes;
}

// A whole layer may take two fifths of the memory, since its parent or its child lies beside it, or three if the parent
// shrinks as it grows. One that is going to be cut takes less, to leave room for the layers below while its parent
// waits. Each of those gets some room however many wait, or the last would be too small for anything to merge.
std::size_t Sweep::allowance(std::size_t memory) {
  std::size_t held = 0;
  for (const Layer& layer : pending_) held += layer.bytes_held();
  const std::size_t whole = memory / 5 * (releases_ ? 3 : 2);
  const bool may_stay_whole = pending_.size() == 1 && top().share == 1 &&
                              inputs_left(top()) * bytes_per_input_ < 2.0 * static_cast<double>(whole);
  const std::size_t allowed =
      may_stay_whole ? whole : std::max((memory - std::min(memory, held)) / 4, memory / 16 / pending_.size());
  if (spare_.bytes_held() > 2 * allowed) spare_ = {};
  return allowed;
}

void Sweep::release_expanded(Layer& parents) const {
  std::size_t expanded = SIZE_MAX;
  for (std::size_t thread = 0; thread < parents.cursors.size(); ++thread)
    expanded = std::min(expanded, expanded_[thread].load());
  for (Partition& partition : parents.partitions) {
    const std::size_t own = std::min(expanded, spec_.inputs(partition));
    partition.release(own);
    expanded -= own;
  }
}

std::uint64_t Sweep::build(Layer& parents, Partition& partition, PartitionBuilder& builder, std::size_t likely,
                           std::size_t most_bytes) {
  const std::size_t bytes_each = (partition.stride() + 2) * sizeof(std::uint64_t);
  const std::size_t children = std::clamp(most_bytes / bytes_each / 8, kLeastRun, kLongestRun) * builder.threads;
  const std::size_t unscaled_run = children / spec_.most_children(parents) + 16;
  const auto run = static_cast<std::size_t>(budget_scale_ * static_cast<double>(unscaled_run)) + 1;
  builder.start(partition, std::min(likely, most_bytes / bytes_each), spec_.key_bits(parents));

  std::uint64_t nodes = 0;
  std::size_t& cursor = parents.cursors[builder.thread];
  std::size_t first = 0;
  bool full = false;
  for (const Partition& from : parents.partitions) {
    const std::size_t end = first + spec_.inputs(from);
    while (cursor < end && !full) {
      const std::size_t begin = std::exchange(cursor, std::min(cursor + run, end));
      nodes += spec_.expand(parents, from, begin - first, cursor - first, builder);
      const std::size_t index_bytes = partition.size * 4 * sizeof(Word);
      full = partition.bytes() + index_bytes >= most_bytes || (cursor < end && stop_.reached());
      if (!releases_ || begin / kInputsBetweenReleases == cursor / kInputsBetweenReleases) continue;
      expanded_[builder.thread] = cursor;
      if (builder.thread == 0) release_expanded(parents);
    }
    first = end;
  }
  builder.finish();
  return nodes;
}

Sweep::Step Sweep::step(std::size_t memory, RawVector<Arc>* arcs) {
  assert(!done() && (arcs == nullptr || threads_ == 1));
  Layer& parents = pending_.back();
  const double before = inputs_left(parents);
  if (parents.cursors.empty()) {
    const double worthwhile =
        threads_ == 1 ? 1 : spec_.work(parents, before, before) / (budget_scale_ * kWorkPerThread);
    parents.cursors.resize(static_cast<std::size_t>(std::clamp<double>(worthwhile, 1, threads_)));
  }
  const unsigned threads = parents.cursors.size();
  releases_ = kCanReleasePages && parents.bytes_held() > kLeastBytesToRelease * budget_scale_;
  const std::size_t most_bytes = std::min(allowance(memory) / threads, kMostPartitionBytes);
  // The widest layers merge the most, so the last ratio is too high just where a large index costs most.
  const double likely = std::min(before * states_per_input_, kLikelyGrowth * most_states_ + kAnyLikelyStates);
  Layer children = std::exchange(spare_, {});
  children.depth = parents.depth + 1;
  children.cursors.clear();
  children.partitions.resize(threads);
  while (builders_.size() < threads) builders_.push_back(std::make_unique_for_overwrite<PartitionBuilder>());

  spec_.start(parents, threads);
  for (unsigned thread = 0; releases_ && thread < threads; ++thread) expanded_[thread] = parents.cursors[thread];
  std::atomic<std::uint64_t> nodes = 0;
  pool_.run(threads, [&](unsigned thread) {
    PartitionBuilder& builder = *builders_[thread];
    builder.thread = thread;
    builder.threads = threads;
    builder.arcs = arcs;
    // Built apart from its neighbors, whose sizes would share a cache line with its own.
    Partition partition = std::move(children.partitions[thread]);
    partition.reset(parents.partitions[0].row_words, parents.partitions[0].limbs);
    nodes += build(parents, partition, builder, static_cast<std::size_t>(likely / threads), most_bytes);
    children.partitions[thread] = std::move(partition);
  });
  spec_.finish(parents, children);

  const double after = inputs_left(parents);
  Step step{before - after, 0, children.states(), after > 0};
  std::size_t limbs = 0;
  std::size_t bytes = 0;
  Work work = 0;
  for (const Partition& partition : children.partitions) limbs = std::max(limbs, partition.limbs);
  for (unsigned thread = 0; thread < threads; ++thread) {
    Partition& partition = children.partitions[thread];
    partition.widen(limbs);
    const std::size_t fresh_bytes = partition.bytes() - std::min(partition.bytes(), partition.most_bytes_held);
    partition.most_bytes_held += fresh_bytes;
    bytes += partition.bytes();
    solutions_ += partition.solutions();
    const auto arrivals = static_cast<double>(builders_[thread]->arrivals());
    step.arrivals += arrivals;
    const Work misses = partition.bytes() > kCacheBytes ? kWorkPerMiss * arrivals : 0;
    work += misses + kWorkPerFreshByte * static_cast<double>(fresh_bytes);
  }
  nodes_ += nodes;
  work += spec_.work(parents, step.inputs, step.arrivals);
  work_ += work;
  elapsed_ += work / threads;
  most_states_ = std::max(most_states_, static_cast<double>(step.states));
  states_per_input_ = static_cast<double>(step.states) / step.inputs;
  bytes_per_input_ = static_cast<double>(bytes) / step.inputs;
  children.share = step.cut ? parents.share * step.inputs / before : parents.share;
  parents.share -= children.share;
  if (!step.cut) {
    if (!releases_) spare_ = std::move(parents);
    pending_.pop_back();
  }
  if (inputs(children) != 0) {
    pending_.push_back(std::move(children));
  } else {
    spare_ = std::move(children);
  }
  return step;
}

}  // namespace pips::frontier
