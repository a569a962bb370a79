#include <random>
#include <utility>

#include "backends/bitset/bitset.h"
#include "backends/bitset/matrix.h"
#include "backends/split/thread_pool.h"
#include "backends/symmetry/cases.h"
#include "ir/restrict.h"

namespace pips::symmetry {
namespace {

constexpr Work kWorkPerEntryRestricted = 8;  // With its survey. Measured on queens of several kinds.

struct CaseSearch {
  CaseSearch(const Problem& whole, const Cases& cases, const Case& own)
      : images(own.images),
        rest(restrict(whole.survey.cover(), own.chosen)),
        problem(rest.cover,
                {.task = Task::count,
                 .stop = whole.request.stop,
                 .memory = whole.request.memory / whole.request.threads,
                 .budget_scale = whole.request.budget_scale},
                whole.instructions, ways_without(std::span(cases.decided).first(own.decided))),
        matrix(problem.survey, whole.instructions),
        strategy(bitset::counting_strategy(matrix, problem.request)) {}

  std::vector<Word> ways_without(std::span<const OptionId> decided) const {
    std::vector<Word> ways;
    ways.reserve(rest.origin.size());
    for (const OptionId option : rest.origin) ways.push_back(std::ranges::count(decided, option) == 0 ? 1 : 0);
    return ways;
  }

  const Word images;
  const RestrictedCover rest;
  const Problem problem;
  bitset::Matrix matrix;
  const std::unique_ptr<Strategy> strategy;
};

class CasesStrategy : public Strategy {
 public:
  CasesStrategy(Problem& problem, Cases cases, Work whole_work)
      : problem_(problem), cases_(std::move(cases)), threads_(problem.request.threads) {
    // So that the first few are a fair sample. It is done by hand, since std::shuffle differs between libraries.
    std::minstd_rand random;
    for (std::size_t size = cases_.cases.size(); size > 1; --size)
      std::swap(cases_.cases[size - 1], cases_.cases[random() % size]);
    standing_.outcome.strategy = "orbital-branching";
    standing_.left = whole_work / std::ranges::max(cases_.cases, {}, &Case::images).images;
  }

  void advance(Work work, std::size_t memory) override {
    const unsigned threads = work > problem_.request.budget_scale * kWorthSharing ? threads_.size() : 1;
    // After a turn on all the threads, any of them may hold the last case.
    pool_.run(threads, [&](unsigned thread) {
      for (; thread < threads_.size(); thread += threads)
        search(threads_[thread], work * threads / static_cast<double>(threads_.size()), memory / threads_.size());
    });

    Work spent = 0;
    Work left_in_hand = 0;
    std::size_t in_hand = 0;
    Count count;
    standing_.bytes = standing_.outcome.nodes = 0;
    for (const Thread& thread : threads_) {
      spent += thread.spent;
      count += thread.count;
      standing_.outcome.nodes += thread.nodes;
      if (!thread.search) continue;
      const Standing& own = thread.search->strategy->standing();
      ++in_hand;
      left_in_hand += own.left.value_or(0);
      count += own.outcome.count * thread.search->images;
      standing_.bytes += own.bytes;
    }
    standing_.spent += (spent - std::exchange(spent_by_all_, spent)) / threads;
    standing_.outcome.count = count;
    const auto begun = static_cast<double>(std::min<std::size_t>(next_, cases_.cases.size()));
    const auto all = static_cast<double>(cases_.cases.size());
    standing_.left = ((spent + left_in_hand) * all / begun - spent) / static_cast<double>(threads_.size());
    if (in_hand == 0 && begun == all) settle(std::move(count));
  }

 private:
  static constexpr Work kWorthSharing = 200'000;  // A thread takes about 30 µs to start or to wake.

  struct alignas(64) Thread {
    std::unique_ptr<CaseSearch> search;
    Count count;  // Of the cases that it has finished.
    std::uint64_t nodes = 0;
    Work spent = 0;
  };

  void search(Thread& thread, Work work, std::size_t memory) {
    const Work until = thread.spent + work;
    do {
      if (!thread.search) {
        const std::size_t next = next_++;
        if (next >= cases_.cases.size()) return;
        thread.search = std::make_unique<CaseSearch>(problem_, cases_, cases_.cases[next]);
        thread.spent += kWorkPerEntryRestricted * static_cast<double>(problem_.survey.entry_count());
      }
      const Standing& own = thread.search->strategy->standing();
      const Work spent = own.spent;
      const std::uint64_t nodes = own.outcome.nodes;
      // Short turns at first, so that it can see when to plan an order.
      thread.search->strategy->advance(std::clamp(until - thread.spent, 0.0, spent), memory);
      thread.spent += own.spent - spent;
      thread.nodes += own.outcome.nodes - nodes;
      if (own.outcome.status == Status::stopped) continue;
      thread.count += own.outcome.count * thread.search->images;
      thread.search.reset();
    } while (thread.spent < until && !problem_.request.stop.reached());
  }

  Problem& problem_;
  Cases cases_;
  std::vector<Thread> threads_;
  std::atomic<std::size_t> next_ = 0;
  ThreadPool pool_;
  Work spent_by_all_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> cases_strategy(Problem& problem, Cases cases, Work whole_work) {
  return std::make_unique<CasesStrategy>(problem, std::move(cases), whole_work);
}

}  // namespace pips::symmetry
