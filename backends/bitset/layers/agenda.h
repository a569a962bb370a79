#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>

#include "backends/bitset/layers/layer.h"
#include "backends/search.h"

namespace pips::bitset {

// A layer that has moves left.
struct Piece {
  Layer layer;
  double share;  // Of the whole search, taking the moves of a layer to be equally large.
};

// The pieces that wait, for any number of threads. The newest goes first, so few layers are held at a time.
//
// Invariant: each piece is taken once, and the agenda runs dry only when nobody holds one that could add more.
class Agenda {
 public:
  // Gives more work when no piece waits, and is asked until it first has none. One thread calls it at a time.
  using Source = std::function<std::optional<Piece>(const Split*)>;

  explicit Agenda(Source source) : source_(std::move(source)) {}

  // Waits while another thread may add more. Nothing once all is done, or given up. `split` is the calling thread's
  // own, for the source.
  std::optional<Piece> take(const Split* split);
  void add(Piece piece);
  // Ends the work on a piece that was taken. Call it after adding what is left of the piece.
  void finish(double share_done);
  void give_up();

  double share_done() const { return share_done_; }
  std::size_t bytes_waiting() const { return bytes_waiting_; }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  Source source_;
  std::vector<Piece> waiting_;
  std::size_t taken_ = 0;
  bool given_up_ = false;
  // Written under the mutex.
  std::atomic<double> share_done_ = 0;
  std::atomic<std::size_t> bytes_waiting_ = 0;
};

}  // namespace pips::bitset
