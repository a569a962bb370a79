#include "pips/stream.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace pips {

// Solutions change threads many at a time, as waking a thread takes far longer than finding one.
struct SolutionBatch {
  static constexpr std::size_t kFull = 1 << 16;

  std::vector<OptionId> options;
  std::vector<CellPair> places;
  std::vector<std::size_t> ends;  // Of each solution in `options`.

  bool full() const { return options.size() + ends.size() >= kFull; }

  void add(std::span<const OptionId> found, const Solution& its_places) {
    options.insert(options.end(), found.begin(), found.end());
    places.insert(places.end(), its_places.begin(), its_places.end());
    ends.push_back(options.size());
  }

  // A puzzle's solution has as many places as options, and any other has none.
  SolutionStream::Found at(std::size_t index) const {
    const std::size_t begin = index == 0 ? 0 : ends[index - 1];
    const std::size_t size = ends[index] - begin;
    return {std::span(options).subspan(begin, size),
            places.empty() ? std::span<const CellPair>() : std::span(places).subspan(begin, size)};
  }

  void clear() {
    options.clear();
    places.clear();
    ends.clear();
  }
};

struct SolutionStream::State {
  std::mutex mutex;
  std::condition_variable changed;
  SolutionBatch filling;
  bool ended = false;
  std::exception_ptr failure;
  std::atomic<bool> closed = false;
  std::thread searcher;

  // The caller's alone.
  SolutionBatch taken;
  std::size_t given = 0;

  bool has_news() const { return ended || !filling.ends.empty(); }

  bool put(std::span<const OptionId> options, const Solution& places) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return closed || !filling.full(); });
    if (filling.ends.empty()) changed.notify_all();
    filling.add(options, places);
    return !closed;
  }

  void run(const Instance& instance, SearchSettings settings) {
    settings.cancel = &closed;
    std::exception_ptr thrown;
    try {
      search(instance, {.task = Task::enumerate, .visit = std::bind_front(&State::put, this)}, settings);
    } catch (...) {
      thrown = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    failure = thrown;
    ended = true;
    changed.notify_all();
  }
};

SolutionStream::SolutionStream(Instance instance, const SearchSettings& settings) : state_(std::make_unique<State>()) {
  validate({Task::enumerate}, settings);
  state_->searcher = std::thread(&State::run, state_.get(), std::move(instance), settings);
}

SolutionStream::~SolutionStream() {
  {
    const std::lock_guard lock(state_->mutex);
    state_->closed = true;
  }
  state_->changed.notify_all();
  state_->searcher.join();
}

bool SolutionStream::ready(std::chrono::milliseconds patience) {
  State& state = *state_;
  if (state.given < state.taken.ends.size()) return true;
  std::unique_lock lock(state.mutex);
  const auto has_news = [&] { return state.has_news(); };
  return patience.count() > 0 ? state.changed.wait_for(lock, patience, has_news) : has_news();
}

std::optional<SolutionStream::Found> SolutionStream::next() {
  State& state = *state_;
  if (state.given == state.taken.ends.size()) {
    state.taken.clear();
    state.given = 0;
    std::unique_lock lock(state.mutex);
    state.changed.wait(lock, [&] { return state.has_news(); });
    std::swap(state.taken, state.filling);
    if (state.taken.full()) state.changed.notify_all();
    if (state.taken.ends.empty() && state.failure) std::rethrow_exception(state.failure);
    if (state.taken.ends.empty()) return std::nullopt;
  }
  return state.taken.at(state.given++);
}

}  // namespace pips
