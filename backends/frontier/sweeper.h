#pragma once

#include <random>

#include "backends/frontier/probe.h"
#include "backends/frontier/recorder.h"

namespace pips::frontier {

// What the engine's two strategies share: a sweep that counts, or records what the task asks for.
class Sweeper : public Strategy {
 public:
  std::optional<Diagram> take_diagram() override;
  Outcome count_parts(const Request& request) override;

 protected:
  explicit Sweeper(Problem& problem) : problem_(problem) { standing_.plans = true; }

  // Drops what has been done, and starts on the root of another spec.
  void restart(std::unique_ptr<Spec> spec);
  // Builds one layer. Returns whether there is more to do.
  bool step(std::size_t memory);
  void give_up();
  double scaled(double budget) const { return budget * problem_.request.budget_scale; }
  // Recording takes one.
  unsigned threads() const { return problem_.request.task == Task::count ? problem_.request.threads : 1; }
  // A strategy reckons in the work of all its threads, so that it makes the same choices however many it has. Only the
  // schedule is told how they share it.
  void set_left(Work left) { standing_.left = (left_ = left) / threads(); }
  // Of the next layer, if it is like the last.
  Work next_work() const;

  // Of the present sweep, by depth, from its top layer on.
  std::vector<Growth> probe_ahead(double width);
  // Sets the forecast, from a guess at how the layers ahead will grow. While a layer is cheap the way to find out is
  // to build it, so the guess is capped: the work that a hopeless sweep then gets is a small part of its rivals'.
  void forecast_sweep(Work guess, double layers_left);
  bool has_cut() const;

  Problem& problem_;
  std::unique_ptr<Spec> spec_;
  std::optional<Sweep> sweep_;
  Sweep::Step last_{1, 1, 1, false};
  Work left_ = 0;

 private:
  std::optional<Recorder> recorder_;
  Work work_before_cuts_ = 0;
  Work left_before_cuts_ = 0;
  Work dropped_work_ = 0;  // Of the longest sweep that was given up.
  std::minstd_rand random_;
};

}  // namespace pips::frontier
