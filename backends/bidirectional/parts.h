#pragma once

#include "backends/bidirectional/planner.h"
#include "backends/bidirectional/run.h"

namespace pips::bidirectional {

// Sweeps the planner's diagram, in parts if a layer outgrows the memory. A part holds the solutions in which side 0
// takes just those of a few pieces whose bits are set in its number. Each such piece about halves the widest layers.
class Parts : public Run {
 public:
  // For one part of those that so many pieces make. With none, that is all the solutions.
  Parts(const Relaxation& relaxation, InstructionSet instructions, Planner& planner, const Request& request,
        std::uint64_t number = 0, std::size_t pieces = 0);

  static std::size_t most_pieces(const Relaxation& relaxation);

  bool done() const override { return share_done_ == 1; }
  bool step(std::size_t memory) override;

  Count solutions() const override { return solutions_; }
  bool is_committed() const override { return pieces_ != 0; }
  Work next_work() const override;
  Work work_left() const override;
  Work elapsed() const override { return sweep_.elapsed(); }
  std::uint64_t nodes() const override { return sweep_.arrivals(); }
  std::size_t bytes() const override { return sweep_.bytes(); }

 private:
  void start();
  unsigned threads() const;
  double share() const { return 1 / static_cast<double>(bit(pieces_ - first_pieces_)); }

  Planner& planner_;
  const Request& request_;
  SubsetSweep sweep_;
  const std::size_t most_pieces_;
  const std::size_t first_pieces_;
  std::size_t pieces_;    // Of the part at hand,
  std::uint64_t number_;  // and its number among all that those make.
  Count solutions_;
  double share_done_ = 0;  // A sum of powers of two, and so exact.
  Work elapsed_before_part_ = 0;
};

}  // namespace pips::bidirectional
