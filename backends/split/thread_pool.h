#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace pips {

// Threads that stay from one call to the next, for a search that forks and joins every millisecond or so. It starts
// none until a call needs them, and they end with it.
class ThreadPool {
 public:
  using Job = std::function<void(unsigned)>;

  ThreadPool();
  ~ThreadPool();

  // Calls `job` with each number below `threads`, side by side, and throws again what one of the calls throws. A call
  // for which no thread can be started is made after the first, on the caller's.
  void run(unsigned threads, const Job& job);

 private:
  class Helper;

  std::vector<std::unique_ptr<Helper>> helpers_;
};

}  // namespace pips
