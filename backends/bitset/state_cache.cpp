#include "backends/bitset/state_cache.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pips::bitset {
namespace {

constexpr std::size_t kFirstCapacity = 512;
constexpr std::size_t kGrowth = 4;

std::uint64_t work_in(std::uint64_t tag) { return tag >> 1 & 63; }

}  // namespace

void StateCache::Free::operator()(std::uint64_t* slots) const { std::free(slots); }

StateCache::StateCache(std::size_t key_bytes, std::size_t memory, const StopCondition& stop)
    : key_words_(key_bytes / 8),
      // While the table grows, the last one is still there.
      most_slots_(std::clamp<std::size_t>(memory / (key_bytes + 8) / (kGrowth + 1) * kGrowth, 16, UINT32_MAX)),
      capacity_(std::min(kFirstCapacity, most_slots_)),
      slots_(allocate(capacity_)),
      stop_(stop) {
  if (!slots_) throw std::bad_alloc();
}

StateCache::Slots StateCache::allocate(std::size_t capacity) const {
  const std::size_t words = (capacity + kLongestProbe) * (key_words_ + 1);
  Slots slots(static_cast<std::uint64_t*>(std::calloc(words, sizeof(std::uint64_t))));
#ifdef MADV_HUGEPAGE
  // Lookups land anywhere, so with small pages nearly each would miss the TLB as well.
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  void* start = slots.get();
  std::size_t bytes = words * sizeof(std::uint64_t);
  if (slots && std::align(kHugePage, kHugePage, start, bytes) != nullptr) madvise(start, bytes, MADV_HUGEPAGE);
#endif
  return slots;
}

StateCache::User::User(StateCache& cache) : cache_(cache) {
  const std::lock_guard lock(cache_.mutex_);
  ++cache_.users_;
}

StateCache::User::~User() {
  const std::lock_guard lock(cache_.mutex_);
  cache_.size_ += added_;
  --cache_.users_;
  cache_.users_changed_.notify_all();
}

void StateCache::User::insert(const std::uint64_t* key, std::uint64_t hash, std::uint64_t value, std::uint64_t work) {
  const std::size_t home = cache_.home(hash);
  for (std::size_t index = home; index < home + kLongestProbe; ++index) {
    std::uint64_t* place = cache_.slot(index);
    std::uint64_t tag = load_tag(place);
    if (tag != 0 || !__atomic_compare_exchange_n(place, &tag, kBusy, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
      continue;
    for (std::size_t word = 0; word < cache_.key_words_; ++word) place[word + 1] = key[word];
    __atomic_store_n(place, value << kValueShift | std::uint64_t(std::bit_width(work)) << 1 | 1, __ATOMIC_RELEASE);
    if (++added_ == kReportEvery) step_aside();
    return;
  }
}

void StateCache::User::step_aside() {
  cache_.size_.fetch_add(std::exchange(added_, 0), std::memory_order_relaxed);
  if (!cache_.crowded()) return;
  std::unique_lock lock(cache_.mutex_);
  --cache_.users_;
  cache_.users_changed_.wait(lock, [&] { return cache_.users_ == 0 || !cache_.crowded(); });
  if (cache_.crowded()) cache_.rebuild();
  ++cache_.users_;
  cache_.users_changed_.notify_all();
}

// Work varies little from slot to slot, so the first few thousand speak for all.
std::uint64_t StateCache::median_work() const {
  std::array<std::size_t, 64> counts{};
  std::size_t total = 0;
  for (std::size_t index = 0; index < std::min<std::size_t>(capacity_, 4096); ++index) {
    if (*slot(index) == 0) continue;
    ++counts[work_in(*slot(index))];
    ++total;
  }
  std::uint64_t work = 0;
  for (std::size_t seen = counts[0]; 2 * seen < total; seen += counts[work]) ++work;
  return work;
}

// Moves the results to a larger table or, at the budget, keeps the costlier half in place. Either way a result only
// moves toward its home, in one sweep.
void StateCache::rebuild() {
  const std::size_t old_end = capacity_ + kLongestProbe;
  std::uint64_t* const old_slots = slots_.get();
  Slots retired;
  if (capacity_ < most_slots_) {
    // The step before the last is cut short, so that the last two tables together keep to the budget.
    std::size_t wanted = capacity_ * kGrowth;
    if (wanted < most_slots_ && wanted > most_slots_ / kGrowth) wanted = most_slots_ / kGrowth;
    if (wanted < 2 * capacity_ || wanted > most_slots_) wanted = most_slots_;
    if (Slots larger = allocate(wanted)) {
      retired = std::exchange(slots_, std::move(larger));
      capacity_ = wanted;
    } else {
      most_slots_ = capacity_;
    }
  }
  const std::uint64_t least_work = retired ? 0 : median_work() + 1;

  std::size_t kept = 0;
  for (std::size_t index = 0; index < old_end; ++index) {
    if (index % 65536 == 65535 && stop_.reached()) break;
    std::uint64_t* const from = old_slots + index * (key_words_ + 1);
    const std::uint64_t tag = std::exchange(*from, 0);
    if (tag == 0 || work_in(tag) < least_work) continue;
    std::size_t place = home(hash(from + 1));
    const std::size_t end = place + kLongestProbe;
    while (place < end && *slot(place) != 0) ++place;
    if (place == end) continue;
    for (std::size_t word = 1; word <= key_words_; ++word) slot(place)[word] = from[word];
    *slot(place) = tag;
    ++kept;
  }
  size_ = kept;
}

}  // namespace pips::bitset
