#pragma once

#include <random>

#include "backends/bidirectional/relaxed_diagram.h"

namespace pips::bidirectional {

// Proposes orders of the sites, for a caller that compares them.
class SiteOrders {
 public:
  explicit SiteOrders(const Relaxation& relaxation);

  struct Proposal {
    SiteOrder order;
    Work build_work;  // A guess from its widths, which is mostly right to a factor of two.
  };

  // Greedy on the frontier's width, with some noise.
  Proposal fresh() { return completed({}); }
  // The same, after some of the sites at one end of an order.
  SiteOrder mutant_of(SiteOrder order);
  Work spent() const { return spent_; }

 private:
  // A site or a field. It lies on the frontier while only some of the placements that name it are decided.
  struct Use {
    Wide placements;
    float width;
  };

  Proposal completed(SiteOrder order);
  float widening(std::size_t site, Wide decided);

  const Relaxation& relaxation_;
  std::vector<Use> uses_;
  std::array<Wide, Relaxation::kMostSites> near_{};  // [site]: the uses that share a placement with it.
  std::minstd_rand random_;
  Work spent_ = 0;
};

}  // namespace pips::bidirectional
