#pragma once

#include <set>
#include <thread>

#include "backends/search.h"

namespace pips::testing {

// Holds a search back until a second thread has joined it, however busy the machine is.
class ThreadWatch {
 public:
  Request watch(Request request) {
    request.on_progress = [this](const Progress&) {
      seen_.insert(std::this_thread::get_id());
      if (!shared()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    };
    return request;
  }
  bool shared() const { return seen_.size() > 1; }

 private:
  std::set<std::thread::id> seen_;
};

}  // namespace pips::testing
