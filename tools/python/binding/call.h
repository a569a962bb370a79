#pragma once

#include <csignal>

#include "tools/python/binding/values.h"

// Long calls into the library, which let other Python threads run and which Ctrl-C ends.
namespace pips::python {

struct Settings {
  SearchSettings search;
  bool on_main_thread;  // Python hears signals on no other.
};

// Python's own handler only leaves a note for the interpreter, which is not running. While this lives, SIGINT also
// raises a flag for the search. That costs three system calls, where a thread to watch for the note would cost more
// than solving a puzzle.
class InterruptRelay {
 public:
  explicit InterruptRelay(bool wanted);
  InterruptRelay(const InterruptRelay&) = delete;
  ~InterruptRelay();

  const std::atomic<bool>* flag() const;

 private:
  bool installed_ = false;
};

// Runs Python's handlers for the signals that have come, and throws what they raise.
inline void heed_signals() {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

// `work` takes the SearchSettings, and may touch no Python object.
template <class Work>
auto call_without_gil(const Settings& settings, const Work& work) {
  heed_signals();
  try {
    const InterruptRelay relay(settings.on_main_thread);
    SearchSettings search = settings.search;
    search.cancel = relay.flag();
    const nb::gil_scoped_release release;
    return work(search);
  } catch (const Stopped&) {
    heed_signals();
    throw;
  }
}

}  // namespace pips::python
