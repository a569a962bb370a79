#pragma once

#include <span>
#include <string>

#include "pips/search.h"
#include "tools/lib/analyze/search_tree.h"
#include "tools/lib/search/instance.h"

namespace pips {

struct ReportSettings {
  SearchSettings search{};  // Its timeout is for each instance.
  std::size_t tree_nodes = kDefaultTreeNodes;
  double timing_microseconds = 0;  // For a coarse clock: how long to run the passes over and over to time them.
};

struct Report {
  std::string html;
  bool answered;  // For each instance, it shows a solution or that there is none.
};

// One self-contained page that shows what the passes do to each of the instances. Searches that outlast their share of
// the timeout are shown as partial. Throws Stopped if there is not even time for the passes and the pictures.
Report make_report(std::string_view title, std::span<const Instance> instances, const ReportSettings& settings);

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
