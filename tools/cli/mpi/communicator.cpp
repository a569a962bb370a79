#include "tools/cli/mpi/communicator.h"

#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "pips/search.h"

namespace pips::mpi {

Communicator::Communicator() {
  int level = MPI_THREAD_SINGLE;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &level);
  if (level < MPI_THREAD_SERIALIZED) {
    MPI_Finalize();
    throw InputError("this MPI library was built without support for threads");
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
}

Communicator::~Communicator() { MPI_Finalize(); }

void Communicator::send(int receiver, Tag tag, std::string_view text) {
  MPI_Send(text.data(), static_cast<int>(text.size()), MPI_CHAR, receiver, static_cast<int>(tag), MPI_COMM_WORLD);
}

void Communicator::send_to_others(Tag tag, std::string_view text) const {
  for (int other = 0; other < size_; ++other)
    if (other != rank_) send(other, tag, text);
}

std::optional<Message> Communicator::poll(int sender, Tag tag) {
  int arrived = 0;
  MPI_Status status;
  // A probe that finds nothing may itself bring the message in, for the next one to find.
  for (int probes = 0; probes < 2 && arrived == 0; ++probes)
    MPI_Iprobe(sender == kAnybody ? MPI_ANY_SOURCE : sender, static_cast<int>(tag), MPI_COMM_WORLD, &arrived, &status);
  if (arrived == 0) return std::nullopt;
  int length = 0;
  MPI_Get_count(&status, MPI_CHAR, &length);
  Message message{status.MPI_SOURCE, std::string(length, '\0')};
  MPI_Recv(message.text.data(), length, MPI_CHAR, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return message;
}

std::string Communicator::await(int sender, Tag tag) {
  for (Backoff backoff;; backoff.sleep())
    if (std::optional<Message> message = poll(sender, tag)) return std::move(message->text);
}

void Backoff::sleep() {
  std::this_thread::sleep_for(std::chrono::microseconds(microseconds_));
  microseconds_ = std::min(microseconds_ + microseconds_ / 4, 1000);
}

}  // namespace pips::mpi
