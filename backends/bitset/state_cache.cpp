#include "backends/bitset/state_cache.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace pips::bitset {
namespace {

constexpr std::size_t kFirstCapacity = 512;
constexpr std::size_t kIndexBytesPerRecord = 24;  // Two slots, and one of the last index while the next is made.
constexpr std::size_t kStepsBetweenStopChecks = 1 << 14;

std::uint64_t work_in(std::uint64_t tag) { return tag & 127; }

}  // namespace

StateCache::StateCache(std::size_t key_bytes, std::size_t memory, const StopCondition& stop)
    : key_words_(key_bytes / 8), stop_(stop) {
  allow(memory);
  if (!grow()) throw std::bad_alloc();
}

void StateCache::allow(std::size_t memory) {
  const std::size_t record_bytes = 8 * (key_words_ + 1) + kIndexBytesPerRecord;
  most_records_ = std::clamp<std::size_t>(memory / record_bytes, 2 * kReserved, INT32_MAX);
}

StateCache::User::User(StateCache& cache, bool alone) : cache_(cache), alone_(alone) {
  const std::lock_guard lock(cache_.mutex_);
  ++cache_.users_;
}

StateCache::User::~User() {
  give_back_records();
  const std::lock_guard lock(cache_.mutex_);
  --cache_.users_;
  cache_.users_changed_.notify_all();
}

// They stay in the list, as having taken no work.
void StateCache::User::give_back_records() {
  for (; next_ < end_; ++next_) *cache_.record(next_) = 0;
}

void StateCache::User::insert(const std::uint64_t* key, std::uint32_t hash, std::uint64_t value, std::uint64_t work) {
  while (next_ == end_) {
    const std::size_t first = cache_.used_.fetch_add(kReserved, std::memory_order_relaxed);
    if (first + kReserved > cache_.capacity_) {
      step_aside();
    } else {
      next_ = first;
      end_ = first + kReserved;
    }
  }
  std::uint64_t* const record = cache_.record(next_);
  record[0] = value << kValueShift | (std::bit_width(work) + 1);
  for (std::size_t word = 0; word < cache_.key_words_; ++word) record[word + 1] = key[word];
  const std::uint64_t entry = std::uint64_t{hash} << 32 | ++next_;
  if (alone_) return cache_.place(entry);
  for (std::size_t slot = cache_.home(hash);; slot = cache_.after(slot)) {
    std::uint64_t* const place = &cache_.index_[slot];
    std::uint64_t held = __atomic_load_n(place, __ATOMIC_RELAXED);
    if (held == 0 && __atomic_compare_exchange_n(place, &held, entry, false, __ATOMIC_RELEASE, __ATOMIC_RELAXED))
      return;
  }
}

void StateCache::User::step_aside() {
  if (!cache_.full()) return;
  give_back_records();
  std::unique_lock lock(cache_.mutex_);
  --cache_.users_;
  cache_.users_changed_.wait(lock, [&] { return cache_.users_ == 0 || !cache_.full(); });
  if (cache_.full() && !cache_.grow()) cache_.forget_cheaper_half();
  ++cache_.users_;
  cache_.users_changed_.notify_all();
}

void StateCache::place(std::uint64_t entry) {
  std::size_t slot = home(entry >> 32);
  while (index_[slot] != 0) slot = after(slot);
  index_[slot] = entry;
}

// The capacity is always a multiple of kReserved, so a full cache has no gap at its end.
bool StateCache::grow() {
  const std::size_t growth = capacity_ < 1 << 15 ? 4 : 2;
  std::size_t wanted = std::max(capacity_ * growth, kFirstCapacity);
  if (wanted > most_records_ / 2) wanted = most_records_ / kReserved * kReserved;
  if (wanted <= capacity_) return false;
  Table old_index = Table::zeroed(2 * wanted);
  if (old_index.size() == 0 || !records_.extend_to(wanted * (key_words_ + 1))) {
    most_records_ = capacity_;
    return false;
  }
  std::swap(old_index, index_);
  for (std::size_t slot = 0; slot < old_index.size(); ++slot) {
    if (slot % kStepsBetweenStopChecks == kStepsBetweenStopChecks - 1 && stop_.reached()) break;
    if (old_index[slot] != 0) place(old_index[slot]);
  }
  used_ = std::exchange(capacity_, wanted);
  return true;
}

void StateCache::forget_cheaper_half() {
  std::array<std::size_t, 128> counts{};
  const std::size_t stride = capacity_ / 4096 | 1;
  std::size_t sampled = 0;
  for (std::size_t number = 0; number < capacity_; number += stride, ++sampled) ++counts[work_in(*record(number))];
  std::uint64_t median = 0;
  for (std::size_t seen = counts[0]; 2 * seen < sampled; seen += counts[median]) ++median;

  std::fill_n(&index_[0], index_.size(), 0);
  std::size_t kept = 0;
  for (std::size_t number = 0; number < capacity_ && kept + kReserved < capacity_; ++number) {
    if (number % kStepsBetweenStopChecks == kStepsBetweenStopChecks - 1 && stop_.reached()) break;
    if (work_in(*record(number)) <= median) continue;
    if (kept != number) std::copy_n(record(number), key_words_ + 1, record(kept));
    place(std::uint64_t{hash(record(kept) + 1)} << 32 | (kept + 1));
    ++kept;
  }
  for (; kept % kReserved != 0; ++kept) *record(kept) = 0;
  used_ = kept;
}

}  // namespace pips::bitset
