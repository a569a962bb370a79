#include "backends/frontier/probe.h"

namespace pips::frontier {

Layer sample_of(const Layer& layer, std::size_t width, std::minstd_rand& random) {
  const std::size_t states = layer.states();
  const std::size_t kept = std::min(width, states);
  const std::size_t start = random() % states;
  std::vector<std::size_t> places(kept);
  for (std::size_t index = 0; index < kept; ++index) places[index] = (start + std::uint64_t{index} * states) / kept;
  return layer.subset_at(places);
}

Probe probe(Spec& spec, const Layer& top, std::size_t width, const Request& request, std::minstd_rand& random,
            const std::function<void(const Layer&)>& see) {
  Probe made;
  Sweep sample(spec, sample_of(top, width, random), request, 1);
  while (!sample.done() && !request.stop.reached()) {
    if (see) see(sample.top());
    const auto states = static_cast<double>(sample.top().states());
    const Work before = sample.work();
    const Sweep::Step step = sample.step(SIZE_MAX);
    made.layers.push_back(
        {step.arrivals / states, static_cast<double>(step.states) / states, (sample.work() - before) / states});
    if (!sample.done() && step.states > width) sample.replace_top(sample_of(sample.top(), width, random));
  }
  made.spent = sample.work();
  made.solutions = sample.solutions();
  return made;
}

}  // namespace pips::frontier
