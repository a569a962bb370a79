#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "backends/bitset/cache_policy.h"
#include "backends/bitset/matrix.h"
#include "backends/bitset/state_cache.h"
#include "backends/split/part_filter.h"

namespace pips::bitset {

enum class End : std::uint8_t { finished, out_of_budget, halted };

struct Attempt {
  Preference preference;
  std::uint64_t budget = UINT64_MAX;  // In nodes.
  StateCache* cache = nullptr;
  const Split* split = nullptr;
  Word* blame = nullptr;
};

// The engine's one depth-first search, with its own stack. What it computes for a subtree is up to `Results`:
//
//   Sum                           gathers the values of a node's children
//   Sum open(), Value close(Sum)  begin and end a node; a value below StateCache::kValueLimit is cached
//   add(Sum&, option, Value)      a child's value; with kNoChoice, the node itself is a solution
//   kOne                          the value of a solution
//   bool reach(path, Value)       the solutions that the value stands for extend this path; false halts the search
//   bool poll(share, frames)      now and then; false halts the search
//
// Invariant: a value is cached only if its whole subtree was searched.
template <class Results>
class Search {
 public:
  using Value = std::uint64_t;

  struct Frame {
    std::size_t state;  // Offsets into the stack of states.
    std::size_t first;  // The node's latest batch of children runs from here to `end`.
    std::size_t next;
    std::size_t end;
    std::uint64_t nodes_before;
    std::uint64_t width;
    Word branches;
    bool cached;
    typename Results::Sum sum;
  };

  Search(const Matrix& matrix, Results& results)
      : matrix_(matrix),
        results_(results),
        stride_(matrix.tables().state_words),
        batch_(std::clamp<std::size_t>(kBatchWords / stride_, 1, 16)),
        poll_interval_(std::clamp<std::size_t>(kPollWords / (matrix.scan_words() + 1), 1, 4096)),
        states_(scratch_words() + (3 * batch_ + 1) * stride_) {
    frames_.reserve(32);
    path_.reserve(32);
  }

  End run(const Attempt& attempt);

  // Of the root, once a run has finished.
  Value value() const { return value_; }
  // The path on which a run ended early.
  std::span<const Frame> frames() const { return frames_; }
  std::uint64_t nodes() const { return nodes_; }
  double share_done() const;

 private:
  static constexpr std::size_t kBatchWords = 1 << 13;
  static constexpr std::size_t kPollWords = 1 << 24;

  std::size_t scratch_words() const {
    return round_up(matrix_.tables().lanes + matrix_.tables().live_words, AlignedWords::kPerLine);
  }
  Word* state_at(std::size_t offset) const { return states_.data() + offset; }
  void point_job_at_scratch() {
    job_.counts = states_.data();
    job_.scratch = states_.data() + matrix_.tables().lanes;
  }

  bool visit(std::size_t offset, std::size_t free, std::uint64_t width);
  void expand(Frame& frame);
  void finish_frame();
  void hand_up(Value value) {
    if (frames_.empty()) {
      value_ = value;
    } else {
      results_.add(frames_.back().sum, path_.back(), value);
      path_.pop_back();
    }
  }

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
  std::optional<StateCache::User> user_;
  CachePolicy policy_;
  PartFilter parts_{nullptr};
  std::uint64_t nodes_ = 0;
  std::uint64_t next_poll_ = poll_interval_;
  Value value_ = 0;
};

template <class Results>
End Search<Results>::run(const Attempt& attempt) {
  job_ = {matrix_.tables(), attempt.preference, attempt.cache != nullptr, nullptr, nullptr, attempt.blame};
  point_job_at_scratch();
  cache_ = attempt.cache;
  if (cache_ != nullptr) user_.emplace(*cache_);
  policy_ = {};
  parts_ = PartFilter(attempt.split);
  frames_.clear();
  path_.clear();
  value_ = 0;
  const std::uint64_t last_node = nodes_ + std::min(attempt.budget, UINT64_MAX - nodes_);

  const auto search = [&] {
    const std::size_t root = scratch_words();
    matrix_.write_root(state_at(root));
    ++nodes_;
    if (!matrix_.kernel().inspect(job_, state_at(root))) return End::finished;
    if (cache_ != nullptr) matrix_.header(state_at(root)).hash = cache_->hash(matrix_.key(state_at(root)));
    if (!visit(root, root + stride_, parts_.root_width())) return End::halted;
    while (!frames_.empty()) {
      Frame& frame = frames_.back();
      if (frame.next != frame.end) {
        const std::size_t child = std::exchange(frame.next, frame.next + stride_);
        std::uint64_t width = frame.width;
        if (width != PartFilter::kInside) {
          width = parts_.below(width, frame.branches);
          if (width == PartFilter::kInside && !parts_.claim()) continue;
        }
        path_.push_back(matrix_.origin(matrix_.header(state_at(child)).option));
        if (!visit(child, frame.end, width)) return End::halted;
      } else if (matrix_.header(state_at(frame.state)).branches == 0) {
        finish_frame();
      } else {
        if (nodes_ >= last_node) return End::out_of_budget;
        if (nodes_ >= next_poll_) {
          next_poll_ = nodes_ + poll_interval_;
          if (user_) user_->step_aside();
          if (!results_.poll(share_done(), frames())) return End::halted;
        }
        expand(frame);
      }
    }
    return End::finished;
  };
  const End end = search();
  user_.reset();
  return end;
}

// Settles the state at once if it is a last solution or is cached, and otherwise opens a frame for it.
template <class Results>
inline bool Search<Results>::visit(std::size_t offset, std::size_t free, std::uint64_t width) {
  Word* const state = state_at(offset);
  const Header& header = matrix_.header(state);
  const bool solved = header.lane >= kSolvedAndOpen;
  const bool whole = width == PartFilter::kInside;
  const bool cached = job_.keyed && whole && header.lane != kSolved && policy_.wants(frames_.size());
  if (cached) {
    if (const auto known = user_->find(matrix_.key(state), header.hash)) {
      policy_.hit(frames_.size());
      const bool go_on = results_.reach(path_, *known);
      hand_up(*known);
      return go_on;
    }
  }
  const bool counts_here = solved && (whole || parts_.claim());
  const bool go_on = !counts_here || results_.reach(path_, Results::kOne);
  if (header.lane == kSolved) {
    hand_up(counts_here ? Results::kOne : 0);
    return go_on;
  }
  frames_.push_back({offset, free, free, free, nodes_, width, header.branches, cached, results_.open()});
  if (counts_here) results_.add(frames_.back().sum, OptionId(kNoChoice), Results::kOne);
  return go_on;
}

// Making a batch of children before visiting any lets their cache lines load side by side.
template <class Results>
inline void Search<Results>::expand(Frame& frame) {
  if (const std::size_t needed = frame.first + batch_ * stride_; needed > states_.size()) {
    AlignedWords larger(2 * needed);
    std::copy_n(states_.data(), frame.first, larger.data());
    states_ = std::move(larger);
    point_job_at_scratch();
  }
  Word* const state = state_at(frame.state);
  const Word branches = matrix_.header(state).branches;
  Word* const end = matrix_.kernel().expand(job_, state, state_at(frame.first), Results::kEager ? batch_ : 1);
  nodes_ += branches - matrix_.header(state).branches;
  frame.next = frame.first;
  frame.end = end - states_.data();
  if (!job_.keyed) return;
  for (Word* child = state_at(frame.first); child != end; child += stride_)
    user_->prefetch(matrix_.header(child).hash = cache_->hash(matrix_.key(child)));
}

template <class Results>
inline void Search<Results>::finish_frame() {
  const Frame& frame = frames_.back();
  Word* const state = state_at(frame.state);
  const Value value = results_.close(frames_.back().sum);
  if (frame.cached && value < StateCache::kValueLimit) {
    user_->insert(matrix_.key(state), matrix_.header(state).hash, value, nodes_ - frame.nodes_before);
    policy_.miss(frames_.size() - 1, nodes_ - frame.nodes_before);
  }
  frames_.pop_back();
  hand_up(value);
}

template <class Results>
double Search<Results>::share_done() const {
  double done = 0;
  double share = 1;
  for (std::size_t depth = 1; depth < frames_.size() && share > 1e-9; ++depth) {
    const Word branches = frames_[depth - 1].branches;
    share /= branches;
    done += share * (branches - matrix_.header(state_at(frames_[depth].state)).ordinal);
  }
  return done;
}

}  // namespace pips::bitset
