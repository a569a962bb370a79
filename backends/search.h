#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ir/ids.h"
#include "ir/support/count.h"
#include "ir/support/stop.h"

// What every backend is asked, and what it answers.
namespace pips {

enum class Task : std::uint8_t { first, count, enumerate };

// Takes one solution's options, in no set order, and returns whether the search should go on. It is never called
// by two threads at once.
using Sink = std::function<bool(std::span<const OptionId>)>;

struct Progress {
  double share_done;  // An estimate that takes sibling branches to be equally large.
  Count solutions;
};

// Hears of a search tree in depth-first order.
class TreeObserver {
 public:
  virtual ~TreeObserver() = default;
  // Goes down a branch on `item`, which chooses an option or, with none, takes no more of the item's options.
  virtual void enter(ItemId item, std::optional<OptionId> option) = 0;
  virtual void leave() = 0;
  // The branch just entered completes a solution.
  virtual void solution() = 0;
};

// Shares one search among searchers. Each walks the same top of the tree, down to the nodes at which the branches on
// the path multiply to `width`. Those nodes, and any solutions above them, are the parts, numbered from 0 as they are
// met. A searcher goes below only the parts that `next_part` gives it, in rising order.
struct Split {
  std::uint64_t width;
  std::function<std::uint64_t()> next_part;
  std::uint64_t searchers = 1;  // Where each part repeats the others' work, no more are cut than this.
};

inline constexpr std::size_t kDefaultMemory = std::size_t{1} << 30;

struct Request {
  Task task = Task::first;
  Sink sink{};                           // Needed to enumerate, and unused otherwise.
  std::optional<std::uint64_t> limit{};  // Counting and enumerating end at this many solutions, at least 1.
  StopCondition stop{};
  unsigned threads = 1;
  std::size_t memory = kDefaultMemory;                 // For caches and diagrams. Less is slower, and as exact.
  std::function<void(const Progress&)> on_progress{};  // Called now and then in a long search, by one thread at a time.
  TreeObserver* tree = nullptr;                        // Heard by the backends that the registry marks.
  double budget_scale = 1;       // Tests shrink it, so that a small cover meets every change of strategy.
  const Split* split = nullptr;  // To count or enumerate some parts only, on the backends that the registry marks.
};

enum class Status : std::uint8_t {
  solved,      // The first solution, or all of at least one.
  unsolvable,  // Proven.
  limit,       // The limit was reached or the sink said stop. There may be more solutions.
  stopped,     // By the deadline or an interrupt. The count is of the solutions found so far.
};

struct Outcome {
  Status status = Status::stopped;
  Count count{};
  std::vector<OptionId> solution{};  // For the task `first`.
  std::uint64_t nodes = 0;
  std::string_view strategy{};  // Which one answered, where a backend has several.
  Clock::duration startup{};    // The part of the call that went on starting and ending other processes.
};

}  // namespace pips
