#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pips/instance.h"

namespace pips {

struct ReportSettings {
  SearchSettings search{};           // Its timeout is for each instance.
  std::size_t tree_nodes = 150'000;  // How far to follow each search tree.
  double timing_microseconds = 0;    // For a coarse clock: how long to run the passes over and over to time them.
};

struct Report {
  std::string html;
  bool answered;  // For each instance, it shows a solution or that there is none.
};

// One self-contained page that shows what the passes do to each of the instances. Searches that outlast their share of
// the timeout are shown as partial. Throws Stopped if there is not even time for the passes and the pictures.
Report make_report(std::string_view title, std::span<const Instance> instances, const ReportSettings& settings);

// One instance's sections as HTML, for a page that arranges them itself, under this style sheet.
std::string report_style();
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
