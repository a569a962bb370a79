#pragma once

#include "backends/bidirectional/planner.h"
#include "backends/bidirectional/run.h"

namespace pips::bidirectional {

// Builds the diagram of a cover's solutions in three passes. A sweep meets in the middle, and keeps its layers. Side 1
// then goes on to the bottom, through those states alone that side 0 has partners for. Last, side 0 climbs through the
// partners of side 1's states, all of which lie on a solution, and makes a node for each.
class Recorder : public Run {
 public:
  Recorder(const Relaxation& relaxation, Problem& problem, Planner& planner);

  bool done() const override { return pass_ == Pass::done; }
  bool step(std::size_t memory) override;
  std::optional<Diagram> take_diagram() override { return std::move(diagram_); }

  Count solutions() const override { return done() ? sweep_.solutions() : 0; }
  bool is_committed() const override { return pass_ != Pass::meeting; }
  Work next_work() const override;
  Work work_left() const override;
  Work elapsed() const override { return sweep_.elapsed() + spent_; }
  std::uint64_t nodes() const override { return sweep_.arrivals(); }
  std::size_t bytes() const override;

 private:
  enum class Pass : std::uint8_t { meeting, descending, climbing, done };
  struct Found {
    Word partner;  // Its place in its group, from 1.
    Diagram::Arc arc;
  };

  void start_pass(Pass pass);
  End step_to_partners(std::size_t memory);
  State* keep_partnered(Word high, std::span<const State> partners, State* kept);
  State* add_nodes(Word high, std::span<const State> partners, State* kept);

  const Relaxation& relaxation_;
  const Problem& problem_;
  Planner& planner_;
  SubsetSweep sweep_;
  Pass pass_ = Pass::meeting;
  std::array<std::vector<Layer>, 2> layers_;  // [side]. While it climbs, side 0 has one, with nodes in place of ways.
  RawVector<Outlook> outlooks_;
  Step step_;
  std::optional<Stepper> stepper_;
  RawVector<Found> found_;
  RawVector<Diagram::Arc> arcs_;
  std::vector<Word> ends_;
  Diagram diagram_;
  Work spent_ = 0;  // After the meeting.
  Work last_work_ = 0;
};

}  // namespace pips::bidirectional
