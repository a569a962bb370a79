#pragma once

#include <span>
#include <string>

#include "passes/pipeline.h"
#include "tools/lib/analyze/search_tree.h"
#include "tools/lib/search/instance.h"

namespace pips {

struct ReportSettings {
  Pipeline pipeline;
  std::size_t tree_nodes = kDefaultTreeNodes;
  double patience = 2;  // Seconds for each search: for a solution, for the count and for the two trees.
  Request request{};    // For its threads, memory and interrupt.
};

struct Report {
  std::string html;
  bool answered;  // For each instance, it shows a solution or that there is none.
};

// One self-contained page that shows what the pipeline does to each of the instances.
Report make_report(std::string_view title, std::span<const Instance> instances, const ReportSettings& settings);

// One instance's sections as HTML, for a page that arranges them itself and has the styles of tools/render/draw and
// tools/render/inspect/pictures.h.
struct ReportParts {
  std::string headlines;
  std::string answer;
  std::string funnel{};
  std::string totals{};
  std::string matrix{};
  std::string trees{};
};

ReportParts make_report_parts(const Instance& instance, const ReportSettings& settings);

}  // namespace pips
