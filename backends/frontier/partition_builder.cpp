#include "backends/frontier/partition_builder.h"

#include <bit>
#include <cassert>

namespace pips::frontier {
namespace {

constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
// Bytes of records that stay in a core's own cache, and so need no prefetching. Measured on a 1 MB L2.
constexpr std::size_t kCachedBytes = 1 << 18;
// Slots for each state. Below 2 probes run long, and past 8 clearing costs more than they do (permanents, tilings).
constexpr double kLeastSlotsPerState = 2;
constexpr std::size_t kLikelySlotsPerState = 3;
// Past so many slots, each look at a record misses the cache. So the index keeps fingerprints, and can be fuller.
constexpr int kLeastBitsToFingerprint = 18;
constexpr double kLeastSlotsPerFingerprint = 1.5;
constexpr double kLikelySlotsPerFingerprint = 1.7;
// An index without collisions is worth being this many doublings larger (subset sums, permanents). Not on threads,
// each of which would clear a whole one.
constexpr int kBitsSpentOnDirectIndex = 2;

}  // namespace

void PartitionBuilder::start(Partition& partition, std::size_t likely_states, std::size_t key_bits) {
  partition_ = &partition;
  key_bits_ = key_bits;
  arrivals_ = 0;
  rows_.resize(kMostArrivals * partition.row_words);
  partition.records.reserve((likely_states + 1) * partition.stride());
  size_index(likely_states);
}

void PartitionBuilder::size_index(std::size_t states) {
  index_bits_ = std::bit_width(kLikelySlotsPerState * states + 63);
  const bool direct = key_bits_ <= static_cast<std::size_t>(index_bits_) + (threads == 1 ? kBitsSpentOnDirectIndex : 0);
  const bool fingerprints = !direct && index_bits_ >= kLeastBitsToFingerprint;
  if (direct) index_bits_ = std::max<int>(key_bits_, 1);
  if (fingerprints)
    index_bits_ = std::bit_width(static_cast<std::size_t>(kLikelySlotsPerFingerprint * static_cast<double>(states)));
  multiplier_ = direct ? std::uint64_t{1} << (64 - index_bits_) : kGoldenRatio;
  const std::size_t slots = std::size_t{1} << index_bits_;
  state_mask_ = fingerprints ? slots - 1 : UINT32_MAX;
  if (slots > index_.size()) {
    index_ = {};
    if (!index_.extend_to(slots)) throw std::bad_alloc();
  }
  std::fill_n(index_.data(), slots, Partition::kSolutions);

  constexpr std::size_t kAhead = 16;
  const Partition& partition = *partition_;
  for (std::size_t state = 1; state < partition.size; ++state) {
    if (state + kAhead < partition.size)
      __builtin_prefetch(&index_[slot_of(hash_of<0>(partition.row(state + kAhead)))]);
    const std::uint64_t hash = hash_of<0>(partition.row(state));
    Word slot = slot_of(hash);
    while (index_[slot] != Partition::kSolutions) slot = (slot + 1) & (slots - 1);
    index_[slot] = fingerprint_of(hash) | state;
  }
}

template <std::size_t kWords>
std::uint64_t PartitionBuilder::hash_of(const std::uint64_t* row) const {
  std::uint64_t hash = 0;
  for (std::size_t word = kWords != 0 ? kWords : partition_->row_words; word-- > 1;)
    hash = std::rotr((hash ^ row[word]) * kGoldenRatio, 32);
  return (hash ^ row[0]) * multiplier_;
}

// Whether a state is new cannot be predicted, so nothing here branches on it. Each round gives every arrival one
// probe, and keeps those that met another state.
template <std::size_t kWords, bool kFingerprints>
void PartitionBuilder::merge(std::size_t count) {
  Partition& partition = *partition_;
  const std::size_t words = kWords != 0 ? kWords : partition.row_words;
  const std::size_t stride = partition.stride();
  const std::uint64_t* const rows = rows_.data();
  std::uint64_t* const records = partition.records.data();
  Word* const index = index_.data();
  const Word last_slot = (std::uint64_t{1} << index_bits_) - 1;
  const bool cached = partition.size * stride * sizeof(std::uint64_t) <= kCachedBytes;
  for (Word arrival = 0; arrival < count; ++arrival) {
    const std::uint64_t hash = hash_of<kWords>(rows + arrival * words);
    probes_[arrival] = {arrival, slot_of(hash)};
    if (kFingerprints) fingerprints_[arrival] = fingerprint_of(hash);
    __builtin_prefetch(index + slot_of(hash));
  }
  // The state that an entry names, or kSolutions if its fingerprint shows it to be another.
  const auto candidate = [&](Word entry, Word arrival) -> std::size_t {
    if (!kFingerprints) return entry;
    const Word state = entry ^ fingerprints_[arrival];
    return state & -Word{state <= last_slot};
  };

  std::size_t size = partition.size;
  while (count != 0) {
    const std::span<const Probe> probes(probes_.data(), count);
    if (!cached)
      for (const auto [arrival, slot] : probes) {
        const std::uint64_t* const record = records + candidate(index[slot], arrival) * stride;
        __builtin_prefetch(record);
        if (kWords != 1) __builtin_prefetch(record + words);
      }
    count = 0;
    for (const auto [arrival, slot] : probes) {
      const std::uint64_t* const row = rows + arrival * words;
      const Word entry = index[slot];
      const std::size_t known = candidate(entry, arrival);
      std::uint64_t difference = kFingerprints && known == Partition::kSolutions ? 1 : 0;
      for (std::size_t word = 0; word < words; ++word) difference |= row[word] ^ records[known * stride + word];
      for (std::size_t word = 0; word < words; ++word) records[size * stride + word] = row[word];
      const std::size_t is_new = entry == Partition::kSolutions ? 1 : 0;
      states_[arrival] = known | (size & -is_new);
      index[slot] = entry | (((kFingerprints ? fingerprints_[arrival] : 0) | size) & -is_new);
      size += is_new;
      probes_[count] = {arrival, (slot + 1) & last_slot};
      count += (difference != 0 ? 1 : 0) & ~is_new;
    }
  }
  partition.size = size;
}

template <std::size_t kLimbs>
void PartitionBuilder::add_ways(const Partition& parents, std::span<const Move> moves, const Word* copies,
                                std::size_t first_new) {
  const Partition& partition = *partition_;
  const std::size_t limbs = kLimbs != 0 ? kLimbs : partition.limbs;
  const std::size_t stride = partition.stride();
  const Limb* const from = parents.ways(0);
  Limb* const to = partition.ways(0);
  for (std::size_t state = first_new, end = partition.size; state < end; ++state)
    std::fill_n(to + state * stride, limbs, 0);
  const auto add_each = [&](const auto& add) {
    for (std::size_t arrival = 0; arrival < moves.size(); ++arrival) {
      const Move move = moves[arrival];
      const Limb carry = add(to + states_[arrival] * stride, from + move.state * stride, move.option);
      if (carry != 0) [[unlikely]]
        carries_.push_back({states_[arrival], carry});
    }
  };
  if (copies == nullptr)
    return add_each([&](Limb* sum, const Limb* ways, Word) { return add_limbs(sum, ways, limbs); });
  add_each([&](Limb* sum, const Limb* ways, Word option) { return add_multiple(sum, ways, copies[option], limbs); });
}

void PartitionBuilder::add_up(const Partition& parents, std::span<const Move> moves, const Word* copies,
                              std::size_t first_new) {
  assert(moves.size() <= kMostArrivals && parents.stride() == partition_->stride());
  arrivals_ += moves.size();
  switch (parents.limbs) {
    case 1: add_ways<1>(parents, moves, copies, first_new); break;
    case 2: add_ways<2>(parents, moves, copies, first_new); break;
    case 3: add_ways<3>(parents, moves, copies, first_new); break;
    default: add_ways<0>(parents, moves, copies, first_new); break;
  }
  if (arcs == nullptr) return;
  arcs->resize(arcs->size() + moves.size());
  Arc* const added = arcs->data() + arcs->size() - moves.size();
  for (std::size_t arrival = 0; arrival < moves.size(); ++arrival) added[arrival] = {moves[arrival], states_[arrival]};
}

std::span<const Word> PartitionBuilder::arrive(const Partition& parents, std::span<const Move> moves,
                                               const Word* copies) {
  Partition& partition = *partition_;
  const std::size_t first_new = partition.size;
  const std::size_t most = first_new + moves.size();
  partition.records.reserve((most + 1) * partition.stride());
  const double slots_each = state_mask_ == UINT32_MAX ? kLeastSlotsPerState : kLeastSlotsPerFingerprint;
  if (multiplier_ == kGoldenRatio &&
      static_cast<std::size_t>(slots_each * static_cast<double>(most)) > std::size_t{1} << index_bits_)
    size_index(most + most / 4);
  with_row_words<4>(partition.row_words, [&](auto words) {
    state_mask_ == UINT32_MAX ? merge<words, false>(moves.size()) : merge<words, true>(moves.size());
  });
  add_up(parents, moves, copies, first_new);
  return {states_.data(), moves.size()};
}

void PartitionBuilder::accept(const Partition& parents, std::span<const Move> moves, const Word* copies) {
  std::fill_n(states_.begin(), moves.size(), Partition::kSolutions);
  add_up(parents, moves, copies, partition_->size);
}

void PartitionBuilder::finish() {
  Partition& partition = *partition_;
  if (!carries_.empty()) partition.widen(partition.limbs + 1);
  for (const Carry carry : carries_) partition.ways(carry.state)[partition.limbs - 1] += carry.amount;
  carries_.clear();
}

}  // namespace pips::frontier
