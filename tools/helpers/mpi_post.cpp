#include "tools/helpers/mpi_post.h"

#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "ir/support/error.h"

namespace pips::mpi {

Post::Post() {
  int level = MPI_THREAD_SINGLE;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &level);
  if (level < MPI_THREAD_SERIALIZED) {
    MPI_Finalize();
    throw InputError("this MPI library was built without support for threads");
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
}

Post::~Post() { MPI_Finalize(); }

void Post::send(int receiver, Subject subject, std::string_view text) {
  MPI_Send(text.data(), static_cast<int>(text.size()), MPI_CHAR, receiver, static_cast<int>(subject), MPI_COMM_WORLD);
}

void Post::send_to_others(Subject subject, std::string_view text) const {
  for (int other = 0; other < size_; ++other)
    if (other != rank_) send(other, subject, text);
}

std::optional<Letter> Post::poll(int sender, Subject subject) {
  int arrived = 0;
  MPI_Status status;
  // A probe that finds nothing may itself bring the letter in, for the next one to find.
  for (int probes = 0; probes < 2 && arrived == 0; ++probes)
    MPI_Iprobe(sender == kAnybody ? MPI_ANY_SOURCE : sender, static_cast<int>(subject), MPI_COMM_WORLD, &arrived,
               &status);
  if (arrived == 0) return std::nullopt;
  int length = 0;
  MPI_Get_count(&status, MPI_CHAR, &length);
  Letter letter{status.MPI_SOURCE, std::string(length, '\0')};
  MPI_Recv(letter.text.data(), length, MPI_CHAR, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return letter;
}

std::string Post::await(int sender, Subject subject) {
  for (Backoff backoff;; backoff.sleep())
    if (std::optional<Letter> letter = poll(sender, subject)) return std::move(letter->text);
}

void Backoff::sleep() {
  std::this_thread::sleep_for(std::chrono::microseconds(microseconds_));
  microseconds_ = std::min(microseconds_ + microseconds_ / 4, 1000);
}

}  // namespace pips::mpi
