#include "backends/bitset/layers/agenda.h"

namespace pips::bitset {

std::optional<Piece> Agenda::take(const Split* split) {
  std::unique_lock lock(mutex_);
  if (waiting_.empty() && source_ && !given_up_) {
    if (std::optional<Piece> piece = source_(split)) {
      ++taken_;
      return piece;
    }
    source_ = nullptr;
  }
  changed_.wait(lock, [this] { return !waiting_.empty() || taken_ == 0 || given_up_; });
  if (waiting_.empty() || given_up_) return std::nullopt;
  Piece piece = std::move(waiting_.back());
  waiting_.pop_back();
  bytes_waiting_ -= piece.layer.most_bytes_held;
  ++taken_;
  return piece;
}

void Agenda::add(Piece piece) {
  const std::lock_guard lock(mutex_);
  bytes_waiting_ += piece.layer.most_bytes_held;
  waiting_.push_back(std::move(piece));
  changed_.notify_one();
}

void Agenda::finish(double share_done) {
  const std::lock_guard lock(mutex_);
  share_done_ = share_done_ + share_done;
  if (--taken_ == 0) changed_.notify_all();
}

void Agenda::give_up() {
  const std::lock_guard lock(mutex_);
  given_up_ = true;
  changed_.notify_all();
}

}  // namespace pips::bitset
