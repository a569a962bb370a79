#pragma once

#include <string>

#include "pips/report.h"

namespace pips {

// One instance's sections as HTML, for a page that arranges them itself and has the styles of tools/render/draw and
// tools/render/inspect/pictures.h.
struct ReportParts {
  bool answered;
  std::string description;
  std::string headlines;
  std::string answer;
  std::string funnel{};
  std::string totals{};
  std::string matrix{};
  std::string trees{};
};

ReportParts make_report_parts(const Instance& instance, const ReportSettings& settings);

}  // namespace pips
