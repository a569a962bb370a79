// A search for packings: bins, magic squares, tilings by pieces of many sizes. Small pieces fit anywhere, so it keeps
// them for last, and it fills one bin at a time (Korf's bin completion). It leaves out unlikely branches, and so only
// ever finds a solution: to show that there is none is up to its rivals.
#include <bit>
#include <cmath>
#include <numeric>
#include <random>

#include "backends/bitset/bitset.h"
#include "backends/bitset/item_order.h"

namespace pips::bitset {
namespace {

// All measured on bin packing, magic squares and rectangles packed into a square.
constexpr Work kWorkPerLazyNode = 80;
constexpr Work kWorkPerLazyLane = 0.15;
constexpr Work kWorkPerRow = 4;
constexpr Work kWorkPerLazyRowWord = 0.045;
constexpr Work kWorkPerBranchSorted = 12;
constexpr Word kScarce = 8;                  // Options. An item with so few is counted at every node.
constexpr Work kCheapNode = 500;             // Up to here every item is.
constexpr double kNearLoss = 0.65;           // Of an item's options, for the option that rules them out to be near it.
constexpr float kCostOfCounted = 0.2F;       // Of a branch on it, where a required item's costs 1.
constexpr float kMostNoise = 2;              // Of a size, as a share of it.
constexpr double kFirstRestartPerItem = 10;  // Nodes.
constexpr double kRestartGrowth = 1.02;
constexpr double kHopefulRestarts = 20;  // If the sizes are alike.
constexpr double kHopeOverVariation = 4;
constexpr double kMostEarlyHope = 2;

class LargestFirstStrategy : public Strategy {
 public:
  LargestFirstStrategy(Matrix& matrix, const Problem& problem, unsigned seed)
      : matrix_(matrix), problem_(problem), random_(seed) {
    standing_.outcome.strategy = "largest-first";
    // A path to a solution learns what is near each of its options, at a full node apiece.
    standing_.next = matrix.first_dive_work();
  }

  void advance(Work work, std::size_t /*memory*/) override {
    if (sizes_.empty() && !set_up()) return retire();
    const Work until = standing_.spent + std::max(work, standing_.next);
    while (standing_.spent < until && standing_.outcome.status == Status::stopped) {
      if (standing_.outcome.nodes % 256 == 0 && problem_.request.stop.reached()) return;
      if (frames_.empty() || standing_.outcome.nodes >= next_restart_) restart();
      step();
    }
  }

 private:
  struct Frame {
    std::size_t first_branch;
    Word option;  // That it is trying.
  };
  struct Branch {
    float key;
    Word option;
    auto operator<=>(const Branch&) const = default;  // NOLINT(modernize-use-nullptr): it has no pointer.
  };

  // An option's size is the capacity that it takes up, with each item's as 1. Returns how much they vary.
  double measure_sizes() {
    const Survey& survey = problem_.survey;
    for (Word option = 0; option < survey.option_count(); poll_stop(option++)) {
      float& size = sizes_.emplace_back(0);
      for (const Entry entry : survey.entries(option))
        size += static_cast<float>(entry.weight()) / static_cast<float>(survey.bounds(entry.item).high);
    }
    const double sum = std::accumulate(sizes_.begin(), sizes_.end(), 0.0);
    const double squares = std::inner_product(sizes_.begin(), sizes_.end(), sizes_.begin(), 0.0);
    return squares * static_cast<double>(sizes_.size()) / (sum * sum) - 1;
  }

  // Returns whether it has anything to add to the plain search.
  bool set_up() {
    if (matrix_.option_count() == 0) return false;
    variation_ = measure_sizes();
    if (variation_ < 1e-6 && matrix_.unmet_count() == 0) return false;
    matrix_.build();
    standing_.spent = matrix_.build_work();
    standing_.next /= 4;
    costs_.emplace(matrix_);
    job_.tables = matrix_.tables();
    job_.tables.branches_on_counted = true;
    job_.costs = costs_->data();
    root_ = AlignedWords(job_.tables.state_words);
    matrix_.write_root(root_.data());
    scratch_ = AlignedWords(job_.tables.state_words);
    job_.scratch = scratch_.data();
    near_words_ = job_.tables.lanes / kWordBits + 1;
    is_lazy_ = matrix_.node_work() > kCheapNode * problem_.request.budget_scale;
    near_.resize(near_words_ * (is_lazy_ ? matrix_.option_count() : 1));
    knows_near_.resize(matrix_.option_count());
    restart_nodes_ = kFirstRestartPerItem * problem_.request.budget_scale * static_cast<double>(matrix_.item_count());
    return matrix_.kernel().inspect(job_, root_.data()) && matrix_.header(root_.data()).lane < kSolvedAndOpen;
  }

  Word* state(std::size_t depth) {
    while (states_.size() <= depth) states_.emplace_back(job_.tables.state_words);
    return states_[depth].data();
  }
  float draw() { return static_cast<float>(random_() % 1024) / 1024; }

  void restart() {
    // The more the sizes differ, the more their order has to say.
    standing_.hope = std::max(std::min(kHopefulRestarts / ++restarts_, kMostEarlyHope),
                              kHopeOverVariation * std::min(variation_, 1.0));
    next_restart_ = standing_.outcome.nodes + 1 + static_cast<std::uint64_t>(restart_nodes_);
    restart_nodes_ = std::min(restart_nodes_ * kRestartGrowth, 1e12);
    noise_ = kMostNoise * draw();
    // Padding lanes differ from kernel to kernel, so only the others draw a number.
    std::generate_n(costs_->data(), matrix_.unmet_count(), [&] { return kCostOfCounted * (2 + draw()); });
    std::generate_n(costs_->data() + job_.tables.counted_lanes, matrix_.required_count(), [&] { return 2 + draw(); });
    standing_.spent += kWorkPerRow * static_cast<double>(matrix_.item_count());
    frames_.clear();
    branches_.clear();
    std::copy_n(root_.data(), root_.size(), state(0));
    open_frame(state(0));
  }

  // Lists the branches with the largest last.
  void open_frame(Word* own) {
    matrix_.kernel().pick(job_, own);
    const std::size_t first = frames_.emplace_back(Frame{branches_.size(), 0}).first_branch;
    const Word* const named = matrix_.options_of(matrix_.header(own).lane);
    for (Word word = 0; word < job_.tables.live_words; ++word) {
      for (Word rest = own[word] & named[word]; rest != 0; rest &= rest - 1) {
        const Word option = word * kWordBits + std::countr_zero(rest);
        branches_.push_back({sizes_[option] * (1 + noise_ * draw()), option});
      }
    }
    if (branches_.size() == first) return;
    standing_.spent += kWorkPerBranchSorted * static_cast<double>(branches_.size() - first);
    std::sort(branches_.begin() + first, branches_.end());
    // To spend a small piece where a large one fits opens a large subtree with few solutions.
    const float most = sizes_[branches_.back().option];
    const auto is_skipped = [&](Branch branch) { return sizes_[branch.option] < most * draw(); };
    branches_.erase(std::remove_if(branches_.begin() + first, branches_.end(), is_skipped), branches_.end());
  }

  // The lanes of the items that lose much to the option, as bits.
  const Word* near(Word option) {
    if (!is_lazy_) return near_.data();
    Word* const bits = &near_[option * near_words_];
    if (std::exchange(knows_near_[option], 1) != 0) return bits;
    Word* const after = state(frames_.size());
    matrix_.kernel().advance_lazily(job_, root_.data(), option, after, bits, 0);
    Word* const counts = after + job_.tables.live_words + job_.tables.counted_lanes;
    matrix_.kernel().count(job_.tables, after, counts);
    for (Word lane = 0; lane < job_.tables.lanes; ++lane)
      if (counts[lane] <= (1 - kNearLoss) * matrix_.branches(root_.data())[lane])
        bits[lane / kWordBits] |= Word{1} << lane % kWordBits;
    standing_.spent += matrix_.node_work();
    return bits;
  }

  void step() {
    if (branches_.size() == frames_.back().first_branch) return frames_.pop_back();
    const Word option = frames_.back().option = branches_.back().option;
    branches_.pop_back();
    Word* const parent = state(frames_.size() - 1);
    Word* const child = state(frames_.size());
    parent[option / kWordBits] &= ~(Word{1} << option % kWordBits);
    const Word* const lanes = near(option);
    job_.nodes = problem_.survey.entries(option).size();
    const bool alive =
        matrix_.kernel().advance_lazily(job_, parent, option, child, lanes, is_lazy_ ? kScarce : INT32_MAX);
    ++standing_.outcome.nodes;
    const Work row = kWorkPerRow + kWorkPerLazyRowWord * static_cast<double>(matrix_.option_count()) / kWordBits;
    standing_.spent += kWorkPerLazyNode + kWorkPerLazyLane * static_cast<double>(matrix_.item_count()) +
                       row * static_cast<double>(job_.nodes + matrix_.unmet_count());
    if (!alive) return;
    if (matrix_.header(child).lane < kSolvedAndOpen) return open_frame(child);
    for (const Frame& frame : frames_) standing_.outcome.solution.push_back(matrix_.origin(frame.option));
    settle(1);
  }

  Matrix& matrix_;
  const Problem& problem_;
  std::minstd_rand random_;
  std::vector<float> sizes_;  // [option]
  double variation_ = 0;      // Their variance, over their mean squared.
  Job job_{};
  std::optional<Costs> costs_;
  bool is_lazy_ = false;
  std::size_t near_words_ = 0;
  std::vector<Word> near_;                // [option][word]
  std::vector<std::uint8_t> knows_near_;  // [option]
  AlignedWords root_;
  AlignedWords scratch_;
  std::vector<AlignedWords> states_;  // [depth]
  std::vector<Frame> frames_;
  std::vector<Branch> branches_;
  float noise_ = 0;
  int restarts_ = 0;
  double restart_nodes_ = 0;
  std::uint64_t next_restart_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> largest_first_strategy(Matrix& matrix, const Problem& problem, unsigned seed) {
  return std::make_unique<LargestFirstStrategy>(matrix, problem, seed);
}

}  // namespace pips::bitset
