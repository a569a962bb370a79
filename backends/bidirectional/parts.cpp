#include "backends/bidirectional/parts.h"

#include "backends/support/rough_math.h"

namespace pips::bidirectional {
namespace {

// All measured on generated boards of 20 to 28 dominoes.
constexpr Work kWorkToShare = 150'000;   // For each thread, which takes about 30 µs to start or to wake.
constexpr double kGrowthPerSplit = 0.3;  // Doublings of the whole work, as parts repeat their first layers.
constexpr double kLeastMemory = 1 << 20;
constexpr std::size_t kMostSplitPieces = 20;

}  // namespace

Parts::Parts(const Relaxation& relaxation, InstructionSet instructions, Planner& planner, const Request& request,
             std::uint64_t number, std::size_t pieces)
    : planner_(planner),
      request_(request),
      sweep_(relaxation, instructions, request.stop),
      most_pieces_(most_pieces(relaxation)),
      first_pieces_(pieces),
      pieces_(pieces),
      number_(number) {
  if (planner.diagram().arcs.empty()) share_done_ = 1;
  if (!done()) start();
}

std::size_t Parts::most_pieces(const Relaxation& relaxation) { return std::min(relaxation.depth, kMostSplitPieces); }

void Parts::start() {
  Bounds bounds{planner_.reach(), {}};
  if (pieces_ != 0) {
    const Forecast& forecast = planner_.forecast();
    const std::size_t depth = planner_.diagram().depth();
    bounds.steps[0] = std::clamp(forecast.steps[0].size(), depth - bounds.steps[1], bounds.steps[0]);
    bounds.steps[1] = depth - bounds.steps[0];
    for (std::size_t index = 0; index < pieces_; ++index)
      bounds.barred[number_ >> (pieces_ - 1 - index) & 1] |= Subset{1} << forecast.pieces[index];
  }
  sweep_.start(planner_.diagram(), bounds);
  elapsed_before_part_ = elapsed();
}

unsigned Parts::threads() const {
  const double worthwhile = sweep_.next_work() / (request_.budget_scale * kWorkToShare);
  return static_cast<unsigned>(std::clamp<double>(worthwhile, 1, std::max(request_.threads, 1U)));
}

bool Parts::step(std::size_t memory) {
  const auto least = static_cast<std::size_t>(request_.budget_scale * kLeastMemory);
  const End end = sweep_.step(threads(), std::max(memory, least));
  if (end == End::out_of_memory) {
    sweep_.release();
    const bool splits = pieces_ < most_pieces_;
    if (splits) {
      ++pieces_;
      number_ *= 2;
    }
    start();
    return splits;
  }
  if (!sweep_.done()) return true;
  solutions_ += sweep_.solutions();
  share_done_ += share();
  // Parts differ too much in size to split the next one as finely.
  for (++number_; pieces_ > first_pieces_ && number_ % 2 == 0; number_ /= 2) --pieces_;
  if (!done()) start();
  return true;
}

Work Parts::next_work() const { return sweep_.next_work() / threads(); }

Work Parts::work_left() const {
  const Forecast& forecast = planner_.forecast();
  const double threads = std::max(request_.threads, 1U);
  if (share_done_ > 0) return elapsed_before_part_ * (1 - share_done_) / share_done_;
  if (pieces_ != 0)
    return std::max(forecast.work / threads * rough_exp2(kGrowthPerSplit * static_cast<double>(pieces_)),
                    elapsed() / share() / 2);
  return std::max(forecast.left_of(sweep_) / threads, next_work());
}

}  // namespace pips::bidirectional
