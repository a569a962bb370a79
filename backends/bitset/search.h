#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "backends/bitset/cache_policy.h"
#include "backends/bitset/matrix.h"
#include "backends/bitset/state_cache.h"
#include "backends/split/part_filter.h"

namespace pips::bitset {

enum class End : std::uint8_t { finished, out_of_budget, halted };

struct Attempt {
  const float* costs;                 // As in Job.
  std::uint64_t budget = UINT64_MAX;  // In nodes.
  StateCache* cache = nullptr;
  const Split* split = nullptr;
  Word* failures = nullptr;
  bool shares_cache = false;  // With other threads.
};

// The engine's one depth-first search, with its own stack. What it computes for a subtree is up to `Results`:
//
//   Sum                             gathers the values of a node's children
//   Sum open(), Value close(Sum)    begin and end a node; a value below StateCache::kValueLimit is cached
//   add(Sum&, options, ways, Value) the value below these options, which can be taken in so many ways;
//                                   with no options, the node itself is a solution
//   kOne                            the value of a solution
//   bool reach(path, Value)         the solutions that the value stands for extend this path; false halts the search
//   bool poll(share, search)        now and then; false halts the search
//   kReadsOptions, kEager           whether paths are needed; whether every child will be visited
//
// Invariant: a value is cached only if its whole subtree was searched.
template <class Results>
class Search {
 public:
  using Value = std::uint64_t;

  struct Frame {
    std::size_t state;     // Offsets into the stack of states.
    std::size_t children;  // The node's latest batch of them.
    std::uint64_t nodes_before;
    std::uint64_t width;
    Word waiting;  // A bit for each of the batch that is still to be visited.
    Word made;     // The batch's size.
    Word branches;
    bool cached;
    bool children_keyed;
    typename Results::Sum sum;
  };

  Search(const Matrix& matrix, Results& results)
      : matrix_(matrix),
        results_(results),
        stride_(matrix.tables().state_words),
        batch_(Results::kEager ? std::clamp<std::size_t>(kBatchWords / matrix.unpadded_state_words(), 1, 32) : 1),
        poll_interval_(std::clamp<std::size_t>(kPollWords / (matrix.scan_words() + 1), 1, 4096)),
        states_(stride_ + std::min<std::size_t>(64 * stride_, 4 * kBatchWords + stride_)) {
    frames_.reserve(16);
    if (Results::kReadsOptions) path_.reserve(64);
    job_.tables = matrix.tables();
    job_.scratch = states_.data();
  }

  End run(const Attempt& attempt);
  // Goes on with an attempt that ran out of budget.
  End resume(std::uint64_t budget);

  // Ends an attempt that ran out of budget as if it had no branch left, and caches nothing.
  void cut_short() {
    for (; !frames_.empty(); finish_frame()) frames_.back().cached = false;
  }

  // Of the root, once a run has finished.
  Value value() const { return value_; }
  // The path on which a run ended early.
  std::span<const Frame> frames() const { return frames_; }
  std::uint64_t ways_to(const Frame& frame) const { return matrix_.ways_to(matrix_.header(state_at(frame.state))); }
  double share_done() const;
  std::uint64_t nodes() const { return job_.nodes; }

 private:
  static constexpr std::size_t kBatchWords = 1 << 13;
  static constexpr std::size_t kPollWords = 1 << 23;

  Word* state_at(std::size_t offset) const { return states_.data() + offset; }
  End descend(std::uint64_t budget);
  bool visit(std::size_t offset, std::size_t free, std::uint64_t width, bool keyed);
  void expand(Frame& frame);
  void finish_frame();
  void hand_up(const Header& header, Value value);

  const Matrix& matrix_;
  Results& results_;
  const std::size_t stride_;
  const std::size_t batch_;
  const std::uint64_t poll_interval_;
  AlignedWords states_;
  std::vector<Frame> frames_;
  std::vector<OptionId> path_;
  Job job_{};
  StateCache* cache_ = nullptr;
  StateCache::User* user_ = nullptr;
  bool shares_cache_ = false;
  std::optional<CachePolicy> policy_;
  PartFilter parts_{nullptr};
  std::uint64_t next_poll_ = poll_interval_;
  Value value_ = 0;
};

template <class Results>
End Search<Results>::run(const Attempt& attempt) {
  std::optional<StateCache::User> user;
  cache_ = attempt.cache;
  shares_cache_ = attempt.shares_cache;
  user_ = cache_ != nullptr ? &user.emplace(*cache_, !shares_cache_) : nullptr;
  if (cache_ != nullptr && !policy_) policy_.emplace();
  job_.costs = attempt.costs;
  job_.failures = attempt.failures;
  job_.keyed = false;
  parts_ = PartFilter(attempt.split);
  frames_.clear();
  path_.clear();
  value_ = 0;

  const std::size_t root = stride_;  // The kernel's scratch space comes first.
  matrix_.write_root(state_at(root));
  ++job_.nodes;
  if (!matrix_.kernel().inspect(job_, state_at(root))) return End::finished;
  if (!visit(root, root + stride_, parts_.root_width(), false)) return End::halted;
  return descend(attempt.budget);
}

template <class Results>
End Search<Results>::resume(std::uint64_t budget) {
  std::optional<StateCache::User> user;
  user_ = cache_ != nullptr ? &user.emplace(*cache_, !shares_cache_) : nullptr;
  return descend(budget);
}

template <class Results>
End Search<Results>::descend(std::uint64_t budget) {
  const std::uint64_t last_node = nodes() + std::min(budget, UINT64_MAX - nodes());
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (frame.waiting != 0) {
      const std::size_t child = frame.children + std::countr_zero(frame.waiting) * stride_;
      frame.waiting &= frame.waiting - 1;
      std::uint64_t width = frame.width;
      if (width != PartFilter::kInside) {
        width = parts_.below(width, frame.branches);
        if (width == PartFilter::kInside && !parts_.claim()) continue;
      }
      if (!visit(child, frame.children + frame.made * stride_, width, frame.children_keyed)) return End::halted;
    } else if (matrix_.header(state_at(frame.state)).branches == 0) {
      finish_frame();
    } else {
      if (nodes() >= last_node) return End::out_of_budget;
      if (nodes() >= next_poll_) {
        next_poll_ = nodes() + poll_interval_;
        if (user_ != nullptr) user_->step_aside();
        if (!results_.poll(share_done(), *this)) return End::halted;
      }
      expand(frame);
    }
  }
  return End::finished;
}

// Settles the state at once if it is a last solution or is cached, and otherwise opens a frame for it.
template <class Results>
[[gnu::always_inline]] inline bool Search<Results>::visit(std::size_t offset, std::size_t free, std::uint64_t width,
                                                          bool keyed) {
  Word* const state = state_at(offset);
  const Header& header = matrix_.header(state);
  if constexpr (Results::kReadsOptions)
    for (Word step = 0; step < header.trail_length; ++step) path_.push_back(matrix_.origin(header.trail[step]));
  const bool whole = width == PartFilter::kInside;
  const bool cached = keyed && whole && header.lane != kSolved;
  if (cached) {
    if (const auto known = user_->find(matrix_.key(state), header.hash)) {
      policy_->hit(frames_.size());
      const bool go_on = results_.reach(path_, *known);
      hand_up(header, *known);
      return go_on;
    }
  }
  const bool counts_here = header.lane >= kSolvedAndOpen && (whole || parts_.claim());
  const bool go_on = !counts_here || results_.reach(path_, Results::kOne);
  if (header.lane == kSolved) {
    hand_up(header, counts_here ? Results::kOne : 0);
    return go_on;
  }
  if (header.lane == kUnpicked) matrix_.kernel().pick(job_, state);
  frames_.push_back({offset, free, nodes(), width, 0, 0, header.branches, cached, false, results_.open()});
  if (counts_here) results_.add(frames_.back().sum, {}, 1, Results::kOne);
  return go_on;
}

// Making a batch of children before visiting any lets their cache lines load side by side.
template <class Results>
inline void Search<Results>::expand(Frame& frame) {
  Word* state = state_at(frame.state);
  frame.made = std::min<std::size_t>(matrix_.header(state).branches, batch_);
  if (const std::size_t needed = frame.children + frame.made * stride_; needed > states_.size()) [[unlikely]] {
    AlignedWords larger(2 * needed);
    std::copy_n(states_.data(), frame.children, larger.data());
    states_ = std::move(larger);
    job_.scratch = states_.data();
    state = state_at(frame.state);
  }
  job_.keyed = frame.children_keyed = cache_ != nullptr && policy_->wants(frames_.size());
  frame.waiting = matrix_.kernel().expand(job_, state, state_at(frame.children), frame.made);
  if (!job_.keyed) return;
  for (Word rest = frame.waiting; rest != 0; rest &= rest - 1) {
    Word* const child = state_at(frame.children + std::countr_zero(rest) * stride_);
    user_->prefetch(matrix_.header(child).hash = cache_->hash(matrix_.key(child)));
  }
}

template <class Results>
inline void Search<Results>::finish_frame() {
  const Frame& frame = frames_.back();
  Word* const state = state_at(frame.state);
  const Value value = results_.close(frames_.back().sum);
  if (frame.cached && value < StateCache::kValueLimit) {
    user_->insert(matrix_.key(state), matrix_.header(state).hash, value, nodes() - frame.nodes_before);
    policy_->miss(frames_.size() - 1, nodes() - frame.nodes_before);
  }
  frames_.pop_back();
  hand_up(matrix_.header(state), value);
}

template <class Results>
inline void Search<Results>::hand_up(const Header& header, Value value) {
  const std::size_t options = Results::kReadsOptions ? header.trail_length : 0;
  if (frames_.empty()) {
    value_ = value;
  } else {
    results_.add(frames_.back().sum, std::span(path_).last(options), value == 0 ? 1 : matrix_.ways_to(header), value);
    path_.erase(path_.end() - options, path_.end());
  }
}

template <class Results>
double Search<Results>::share_done() const {
  double done = 0;
  double share = 1;
  for (std::size_t depth = 0; depth < frames_.size() && share > 1e-9; ++depth) {
    const Frame& frame = frames_[depth];
    const Word left = depth + 1 < frames_.size() ? matrix_.header(state_at(frames_[depth + 1].state)).ordinal
                                                 : matrix_.header(state_at(frame.state)).branches;
    share /= std::max<Word>(frame.branches, 1);
    done += share * (frame.branches - left);
  }
  return done;
}

}  // namespace pips::bitset
