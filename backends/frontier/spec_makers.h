#pragma once

#include "backends/frontier/planner.h"
#include "backends/frontier/spec.h"

// For searches that sweep one cover many times over, keeping only a part of each layer.
namespace pips::frontier {

// Each spec has scratch space of its own, and lasts no longer than its maker. A maker is empty if the cover does not
// fit.
using SpecMaker = std::function<std::unique_ptr<Spec>()>;

// Improves its order until it has spent about so much.
Planner planner_after(Problem& problem, Work work);
// Also empty where the order shows that there is no solution.
SpecMaker fixed_order_maker(Problem& problem, const StaticOrder& order);
// With no order, each layer ranks the items.
SpecMaker propagating_maker(Problem& problem, const StaticOrder* order);

// Something for each option, looked up by a spec's moves.
template <class Value>
class ByMove {
 public:
  ByMove(const Spec& spec, std::span<const Value> by_option_id, Value of_none)
      : spec_(spec), by_option_id_(by_option_id), of_none_(of_none) {}

  Value operator[](Move move) {
    while (values_.size() <= move.option) [[unlikely]] {
        const OptionId option = spec_.option_of({0, static_cast<Word>(values_.size())});
        values_.push_back(option == Diagram::kNoOption ? of_none_ : by_option_id_[option]);
      }
    return values_[move.option];
  }

 private:
  const Spec& spec_;
  std::span<const Value> by_option_id_;
  Value of_none_;
  std::vector<Value> values_;
};

}  // namespace pips::frontier
