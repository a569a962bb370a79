#include "backends/split/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace pips {

class ThreadPool::Helper {
 public:
  explicit Helper(unsigned number) : thread_([this, number] { serve(number); }) {}
  ~Helper() {
    set(State::ending);
    thread_.join();
  }

  void start(const Job& job) {
    job_ = &job;
    set(State::busy);
  }
  std::exception_ptr finish() {
    await([](State state) { return state == State::idle; });
    return std::exchange(error_, nullptr);
  }

 private:
  enum class State : std::uint8_t { idle, busy, ending };

  // About a millisecond. Waking a core that has gone to sleep takes a tenth of that (tilings, on a virtual machine).
  static constexpr int kYieldsBeforeSleep = 2000;

  void serve(unsigned number) {
    while (await([](State state) { return state != State::idle; }) == State::busy) {
      try {
        (*job_)(number);
      } catch (...) {
        error_ = std::current_exception();
      }
      set(State::idle);
    }
  }

  void set(State state) {
    const std::lock_guard lock(mutex_);
    state_ = state;
    changed_.notify_all();
  }

  State await(bool (*is_awaited)(State)) {
    for (int yields = 0; yields < kYieldsBeforeSleep && !is_awaited(state_); ++yields) std::this_thread::yield();
    if (is_awaited(state_)) return state_;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_awaited(state_); });
    return state_;
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<State> state_ = State::idle;
  const Job* job_ = nullptr;
  std::exception_ptr error_;
  std::thread thread_;  // Last, as it starts at once.
};

ThreadPool::ThreadPool() = default;
ThreadPool::~ThreadPool() = default;

void ThreadPool::run(unsigned threads, const Job& job) {
  if (threads == 1) return job(0);
  try {
    while (helpers_.size() + 1 < threads) helpers_.push_back(std::make_unique<Helper>(helpers_.size() + 1));
  } catch (const std::system_error&) {
    // The system allows no more.
  }
  const unsigned helped = std::min<std::size_t>(helpers_.size(), threads - 1);
  for (unsigned helper = 0; helper < helped; ++helper) helpers_[helper]->start(job);
  std::exception_ptr error;
  try {
    job(0);
    for (unsigned thread = helped + 1; thread < threads; ++thread) job(thread);
  } catch (...) {
    error = std::current_exception();
  }
  for (unsigned helper = 0; helper < helped; ++helper)
    if (const std::exception_ptr own = helpers_[helper]->finish(); !error) error = own;
  if (error) std::rethrow_exception(error);
}

}  // namespace pips
