#include "tools/python/binding/call.h"

namespace pips::python {
namespace {

std::atomic<bool> interrupted = false;
struct sigaction pythons_action;

void relay_interrupt(int number, siginfo_t* info, void* context) {
  if ((pythons_action.sa_flags & SA_SIGINFO) != 0) {
    pythons_action.sa_sigaction(number, info, context);
  } else {
    pythons_action.sa_handler(number);
  }
  interrupted = true;
}

}  // namespace

InterruptRelay::InterruptRelay(bool wanted) {
  if (!wanted || sigaction(SIGINT, nullptr, &pythons_action) != 0) return;
  if (pythons_action.sa_handler == SIG_IGN || pythons_action.sa_handler == SIG_DFL) return;
  struct sigaction relay = pythons_action;
  relay.sa_flags |= SA_SIGINFO;
  relay.sa_sigaction = relay_interrupt;
  interrupted = false;
  installed_ = sigaction(SIGINT, &relay, nullptr) == 0;
}

InterruptRelay::~InterruptRelay() {
  if (installed_) sigaction(SIGINT, &pythons_action, nullptr);
}

const std::atomic<bool>* InterruptRelay::flag() const { return installed_ ? &interrupted : nullptr; }

}  // namespace pips::python
