#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pips::mpi {

enum class Tag : std::uint8_t {
  cover,   // From rank 0: a dump to count, or nothing when the run is over.
  ask,     // To rank 0, for a part.
  part,    // From rank 0: its number.
  report,  // To rank 0: how a rank's share of the count went.
  end,     // From rank 0, once for each cover: the count is over, finished or not.
};

struct Message {
  int sender;
  std::string text;
};

// MPI, for as long as this lives, as text sent between ranks. One thread at a time may use it. If MPI fails, it ends
// every rank.
class Communicator {
 public:
  static constexpr int kAnybody = -1;
  static constexpr std::size_t kLongestText = INT32_MAX;

  Communicator();
  ~Communicator();
  Communicator(const Communicator&) = delete;
  Communicator& operator=(const Communicator&) = delete;

  int rank() const { return rank_; }
  int size() const { return size_; }

  static void send(int receiver, Tag tag, std::string_view text = {});
  void send_to_others(Tag tag, std::string_view text = {}) const;
  static std::optional<Message> poll(int sender, Tag tag);
  // Sleeps between polls, where MPI's own waiting would keep a core busy.
  static std::string await(int sender, Tag tag);

 private:
  int rank_ = 0;
  int size_ = 1;
};

// Sleeps a little longer each time, up to a millisecond.
class Backoff {
 public:
  void sleep();

 private:
  int microseconds_ = 10;
};

}  // namespace pips::mpi
