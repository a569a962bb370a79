#pragma once

#include "backends/bidirectional/forecast.h"
#include "backends/bidirectional/site_orders.h"

namespace pips::bidirectional {

// Looks for the diagram with the best forecast, by local search on the order of the sites. Neither threads nor memory
// change any of its choices.
class Planner {
 public:
  Planner(const Relaxation& relaxation, double budget_scale);

  bool has_diagram() const { return !diagram_.first_arcs.empty(); }
  bool is_hopeless() const;  // It has none, and will get none.
  const RelaxedDiagram& diagram() const { return diagram_; }
  std::array<std::size_t, 2> reach() const { return reach_; }  // [side]: as find_reach gives it.
  // What building it took or, while there is none, is likely to.
  Work build_work() const { return build_work_; }
  // Of that diagram. It costs about as much as building one, which a short sweep does without.
  const Forecast& forecast();
  bool has_forecast() const { return forecast_.has_value(); }

  // Whether another try is likely to save more than it costs.
  bool should_try() const;
  // Tries an order, and returns whether its diagram is the best so far.
  bool try_order();
  Work next_work() const;
  Work spent() const { return orders_.spent() + builder_.spent() + forecaster_.spent(); }

 private:
  void draw_first_order();
  bool adopt_trial(Work build_work);

  const Relaxation& relaxation_;
  const double budget_scale_;
  SiteOrders orders_;
  DiagramBuilder builder_;
  Forecaster forecaster_;
  SiteOrder order_;  // Of the diagram or, while there is none, the next to try.
  RelaxedDiagram diagram_;
  RelaxedDiagram trial_;
  std::optional<Forecast> forecast_;
  std::array<std::size_t, 2> reach_{};
  Work build_work_ = 0;
  std::size_t tries_ = 0;
};

}  // namespace pips::bidirectional
