#include "backends/mccw/mccw.h"

#include "backends/mccw/search.h"
#include "backends/split/workers.h"

namespace pips {

Outcome search_mccw(const Cover& cover, const Request& request) {
  // An observer hears of every option by name, so each twin gets a branch of its own.
  const Survey survey(cover, request.tree != nullptr ? Twins::apart : Twins::merged);
  const auto run = [&survey](const Request& own) {
    const std::unique_ptr<mccw::Search> search = mccw::Search::start(survey, own);
    return search ? *search->run_for(UINT64_MAX) : Outcome{};
  };
  return request.tree != nullptr ? run(request) : share_among_threads(request, run);
}

}  // namespace pips
