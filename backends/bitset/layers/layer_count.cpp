#include "backends/bitset/layers/layer_count.h"

#include <algorithm>
#include <utility>

#include "backends/bitset/layers/agenda.h"
#include "backends/bitset/layers/layer_builder.h"
#include "backends/bitset/layers/repeat_meter.h"
#include "backends/split/workers.h"

namespace pips::bitset {
namespace {

// What the threads of one count share.
struct Shared {
  const Packing& packing;
  const BlockKernel& kernel;
  unsigned threads;
  Agenda agenda;
  RepeatMeter* repeats;  // If the count may be given up.
  std::atomic<std::uint64_t> nodes = 0;
};

// One thread's work.
class LayerCounter {
 public:
  LayerCounter(Shared& shared, const Request& request)
      : request_(request),
        shared_(shared),
        agenda_(shared.agenda),
        builder_(shared.packing, shared.kernel, request.stop) {}
  LayerCounter(const LayerCounter&) = delete;
  LayerCounter& operator=(const LayerCounter&) = delete;
  // However this thread ends, the others must not wait for it.
  ~LayerCounter() { agenda_.give_up(); }

  Outcome run() {
    while (std::optional<Piece> piece = agenda_.take(request_.split)) {
      cuts_ = 0;
      while (!piece->layer.moves_left().empty()) {
        if (request_.stop.reached() || (shared_.repeats != nullptr && shared_.repeats->cache_would_win()))
          return {Status::stopped, count_, {}, builder_.nodes()};
        *piece = descend(std::move(*piece));
        if (request_.limit && count_ >= *request_.limit) return {Status::limit, *request_.limit, {}, builder_.nodes()};
        report();
      }
      builder_.recycle(std::move(piece->layer));
      agenda_.finish(piece->share);
    }
    return {count_ == 0 ? Status::unsolvable : Status::solved, count_, {}, builder_.nodes()};
  }

 private:
  static constexpr std::size_t kFirstLayerBytes = std::size_t{64} << 20;
  static constexpr std::size_t kMostLayerBytes = std::size_t{1} << 31;
  static constexpr std::uint64_t kNodesBetweenReports = 1 << 17;

  std::size_t bytes_below(const Layer& parents) {
    // Larger layers merge more states, but hold up the other threads and the progress. So they grow with the work done.
    const std::size_t earned = std::clamp<std::uint64_t>(shared_.nodes, kFirstLayerBytes, kMostLayerBytes);
    // A descent that keeps overflowing narrows, or a huge search would take seconds to count its first solution.
    const std::size_t narrowed = earned >> std::min(cuts_, 10);
    // Each thread holds about as much as this one. A quarter of what is free leaves room for the layers below.
    const std::size_t held =
        agenda_.bytes_waiting() + shared_.threads * (parents.most_bytes_held + builder_.bytes_kept());
    const std::size_t free = request_.memory - std::min(request_.memory, held);
    const std::size_t affordable = free / 4 / shared_.threads;
    builder_.drop_spares_over(2 * affordable);
    return std::min(narrowed, affordable);
  }

  // Builds one layer, and puts back the moves that it had no room for.
  Piece descend(Piece piece) {
    const auto moves = static_cast<double>(piece.layer.moves_left().size());
    const std::uint64_t nodes_before = builder_.nodes();
    Piece below{builder_.build(piece.layer, bytes_below(piece.layer)), piece.share};
    shared_.nodes += builder_.nodes() - nodes_before;
    if (shared_.repeats != nullptr && piece.share < 1)
      shared_.repeats->note(builder_.sample(below.layer, RepeatMeter::kStatesPerSample));
    count_ += below.layer.ways_to(Layer::kSolutions);
    piece.share *= static_cast<double>(piece.layer.moves_left().size()) / moves;
    below.share -= piece.share;
    if (piece.layer.moves_left().empty()) {
      builder_.recycle(std::move(piece.layer));
    } else {
      agenda_.add(std::move(piece));
      ++cuts_;
    }
    return below;
  }

  void report() {
    if (!request_.on_progress || builder_.nodes() < next_report_) return;
    next_report_ = builder_.nodes() + kNodesBetweenReports;
    request_.on_progress({agenda_.share_done(), count_});
  }

  const Request& request_;
  Shared& shared_;
  Agenda& agenda_;
  LayerBuilder builder_;
  Count count_;
  int cuts_ = 0;  // Layers cut short since the last piece was taken.
  std::uint64_t next_report_ = kNodesBetweenReports;
};

Outcome count_pieces(const Packing& packing, const BlockKernel& kernel, const Request& request, RepeatMeter* repeats,
                     Agenda::Source source) {
  Shared shared{packing, kernel, std::max(request.threads, 1U), Agenda(std::move(source)), repeats};
  return share_among_threads(request, [&](const Request& own) { return LayerCounter(shared, own).run(); });
}

LayerCount count_whole(const Packing& packing, const BlockKernel& kernel, const Request& request) {
  RepeatMeter repeats(request.memory);
  std::optional<Piece> whole = Piece{Layer::above_root(packing), 1};
  Outcome outcome = count_pieces(packing, kernel, request, &repeats,
                                 [&](const Split*) { return std::exchange(whole, std::nullopt); });
  const bool declined = outcome.status == Status::stopped && !request.stop.reached();
  return {std::move(outcome), declined};
}

// The parts are runs of the moves of the first wide layer. Down to there the layers are whole, whatever the memory,
// so every searcher cuts the same parts.
LayerCount count_parts(const Packing& packing, const BlockKernel& kernel, const Request& request) {
  const std::uint64_t width = std::min<std::uint64_t>(request.split->width, 1 << 18);
  LayerBuilder builder(packing, kernel, request.stop);
  const auto unfinished = [&](bool declined) {
    return LayerCount{{Status::stopped, 0, {}, builder.nodes()}, declined};
  };
  Layer top = Layer::above_root(packing);
  do {
    top = builder.build(top, SIZE_MAX);
    if (request.stop.reached()) return unfinished(false);
    if (top.moves.empty() || top.ways_to(Layer::kSolutions) != 0) return unfinished(true);
  } while (top.moves.size() < width);
  // Once a part is claimed there is no way back, so states that recur have to show by now.
  if (builder.share_merged(top) > 0.15) return unfinished(true);

  // A split's width allows for dead ends, which a layer no longer has, and states merge only within a part.
  const std::uint64_t moves = top.moves.size();
  const std::uint64_t parts = std::min(moves, std::max<std::uint64_t>(request.split->width / 128, 64));
  std::uint64_t passed = 0;
  Outcome outcome = count_pieces(packing, kernel, request, nullptr, [&](const Split* own) -> std::optional<Piece> {
    const std::uint64_t part = own->next_part();
    if (part >= parts) return std::nullopt;
    // For the progress, it stands for the parts since the last one too.
    const double share = static_cast<double>(part + 1 - std::exchange(passed, part + 1)) / static_cast<double>(parts);
    return Piece{top.part(moves * part / parts, moves * (part + 1) / parts), share};
  });
  outcome.nodes += builder.nodes();
  return {std::move(outcome), false};
}

}  // namespace

LayerCount count_by_layers(const Matrix& matrix, const Request& request) {
  const Packing packing(matrix);
  if (!packing.fits()) return {};
  return (request.split != nullptr ? count_parts : count_whole)(packing, matrix.kernel().block, request);
}

}  // namespace pips::bitset
