#pragma once

#include <array>

#include "backends/frontier/block.h"
#include "backends/frontier/layer.h"
#include "ir/support/raw_vector.h"

namespace pips::frontier {

// A move that was made, and the state that it led to.
struct Arc {
  Move move;
  Word child;
};

// Merges equal states as they arrive in a partition, and adds up the ways to reach them. Rows are compared in full.
// Each thread has one, and keeps it from layer to layer.
class alignas(64) PartitionBuilder {
 public:
  static constexpr std::size_t kMostArrivals = 2 * kBlockStates;

  // `likely_states` only saves growing. If no row has a bit past `key_bits`, a row can be its own place in the index.
  void start(Partition& partition, std::size_t likely_states, std::size_t key_bits);
  void finish();

  // Where the caller puts the rows of the next arrivals, one after another.
  std::uint64_t* rows() { return rows_.data(); }
  // The moves lead to those rows. Returns their states, of which those past the earlier size are new. `copies` gives
  // for each option the ways to take it, or is null if all have one.
  std::span<const Word> arrive(const Partition& parents, std::span<const Move> moves, const Word* copies);
  // The moves complete solutions.
  void accept(const Partition& parents, std::span<const Move> moves, const Word* copies);

  Partition& partition() const { return *partition_; }
  std::size_t arrivals() const { return arrivals_; }  // In this layer.
  std::size_t index_bytes() const { return index_.size() * sizeof(Word); }

  unsigned thread = 0;
  unsigned threads = 1;
  RawVector<Arc>* arcs = nullptr;  // If set, gets every arrival.

 private:
  struct Probe {
    Word arrival;
    Word slot;
  };
  struct Carry {
    Word state;
    Limb amount;
  };

  void size_index(std::size_t states);
  // `kWords` and `kLimbs` are the partition's, or 0 for any.
  template <std::size_t kWords>
  std::uint64_t hash_of(const std::uint64_t* row) const;
  Word slot_of(std::uint64_t hash) const { return hash >> (64 - index_bits_); }
  Word fingerprint_of(std::uint64_t hash) const { return static_cast<Word>(hash >> 32 << index_bits_) & ~state_mask_; }
  template <std::size_t kWords, bool kFingerprints>
  void merge(std::size_t count);
  template <std::size_t kLimbs>
  void add_ways(const Partition& parents, std::span<const Move> moves, const Word* copies, std::size_t first_new);
  void add_up(const Partition& parents, std::span<const Move> moves, const Word* copies, std::size_t first_new);

  Partition* partition_ = nullptr;
  RawVector<std::uint64_t> rows_;
  GrowingTable<Word> index_;  // Open addressing with linear probing. Partition::kSolutions marks an empty slot.
  int index_bits_ = 0;
  Word state_mask_ = 0;  // An entry's other bits are a fingerprint: more of its row's hash.
  std::size_t key_bits_ = 0;
  std::uint64_t multiplier_ = 0;
  std::size_t arrivals_ = 0;
  std::vector<Carry> carries_;  // Out of the top limb. They wait until the partition is whole, and is widened once.
  std::array<Probe, kMostArrivals> probes_;
  std::array<Word, kMostArrivals> states_;
  std::array<Word, kMostArrivals> fingerprints_;
};

}  // namespace pips::frontier
