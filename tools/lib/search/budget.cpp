#include "tools/lib/search/budget.h"

#include <algorithm>
#include <cmath>

#include "pips/search.h"

namespace pips {
namespace {

Budget budget_from_now(const SearchSettings& settings) {
  if (settings.threads < 1 || settings.threads > 1024) throw InputError("a search takes from 1 to 1024 threads");
  Budget budget{{std::nullopt, settings.cancel}, settings.memory, settings.threads};
  if (!settings.timeout) return budget;
  if (std::isnan(settings.timeout->count())) throw InputError("the timeout is not a number");
  // The clock's own type overflows after three centuries.
  const std::chrono::duration<double> wait(std::clamp(settings.timeout->count(), 0.0, 1e9));
  budget.stop.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
  return budget;
}

}  // namespace

CallBudget::CallBudget(const SearchSettings& settings) : Budget(budget_from_now(settings)) {}

}  // namespace pips
