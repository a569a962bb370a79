#include <map>

#include "tools/render/draw/markup.h"
#include "tools/render/figures.h"
#include "tools/render/inspect/pictures.h"
#include "tools/render/inspect/trace_text.h"

namespace pips {
namespace {

// These keep the page small, whatever the instance.
constexpr std::size_t kMostFunnelRows = 40;
constexpr std::size_t kMostHeatCells = 3000;  // In all the rows' heat maps together.
constexpr std::size_t kMostArguments = 60;    // For a row.
constexpr std::size_t kMostExamples = 48;     // For an argument.
constexpr std::size_t kMostExamplesInAll = 6000;

// The steps from `first` up to `end`. The first row, for the input, has none.
struct FunnelRow {
  std::size_t first;
  std::size_t end;
  bool merged = false;
};

// A row for each pass's first run and for each later one that changed something. Those past the limit share a row.
std::vector<FunnelRow> funnel_rows(const Trace& trace) {
  const std::size_t cells = trace.before.board ? trace.before.board->cell_count() : 1;
  const std::size_t most = std::clamp<std::size_t>(kMostHeatCells / cells, 3, kMostFunnelRows);
  std::vector<FunnelRow> rows{{0, 0}};
  for (std::size_t index = 0; index < trace.steps.size(); ++index) {
    if (trace.steps[index].run > 1 && !trace.steps[index].changed()) continue;
    if (rows.size() < most) {
      rows.push_back({index, index + 1});
    } else {
      rows.back() = {rows.back().first, index + 1, true};
    }
  }
  return rows;
}

class FunnelPainter {
 public:
  FunnelPainter(const Trace& trace, std::string_view id)
      : trace_(trace), id_(escape_markup(id)), rows_(funnel_rows(trace)), printer_(trace.after) {}

  std::string paint() {
    std::string html = format(R"(<div class="funnel" style="--rows:{}"><div class="bar-head"><span>pass</span>)"
                              "<span></span><span>change</span><span>options</span></div>\n",
                              rows_.size() + 1);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      html += format(R"(<input type="radio" name="{0}" id="{0}-{1}"{2}>)", id_, row, row == 0 ? " checked" : "");
      html += paint_bar(row) + paint_frame(row);
    }
    return html + "</div>";
  }

 private:
  std::string name_of_row(FunnelRow row) const {
    if (row.merged) return format("{} more runs", row.end - row.first);
    return row.end == 0 ? "input" : escape_markup(name_of(trace_.steps[row.first]));
  }

  std::vector<std::string> items_added_by(FunnelRow row) const {
    std::vector<std::string> items;
    for (std::size_t index = row.first; index < row.end; ++index)
      for (std::size_t item = 0; item < trace_.steps[index].items_added; ++item)
        items.push_back(printer_.item(ItemId(trace_.steps[index].first_new_item + item)));
    return items;
  }

  std::string paint_bar(std::size_t index) const {
    const FunnelRow row = rows_[index];
    const std::size_t left = trace_.options_left(row.end);
    const std::size_t removed = trace_.options_left(row.first) - left;
    const std::size_t added = items_added_by(row).size();
    const double scale = 100.0 / static_cast<double>(std::max<std::size_t>(trace_.options_left(0), 1));
    std::string change = removed > 0 ? format("<span>−{}</span> ", grouped(removed)) : "";
    if (added > 0) change += format("<span>+{}</span>", counted(added, "item"));
    return format(
        R"(<label class="bar{}" for="{}-{}"><span>{}</span><span class="track"><i style="width:{:.1f}%"></i>)"
        R"(<i class="gone" style="width:{:.1f}%"></i></span><span class="change">{}</span> <b>{}</b></label>)",
        change.empty() && index > 0 ? " idle" : "", id_, index, name_of_row(row), left * scale, removed * scale, change,
        grouped(left));
  }

  std::string paint_button(std::size_t target, std::string_view text) const {
    if (target >= rows_.size()) return format(R"(<span class="button idle">{}</span>)", text);
    return format(R"(<label class="button" for="{}-{}">{}</label>)", id_, target, text);
  }

  std::string paint_frame(std::size_t index) {
    const FunnelRow row = rows_[index];
    std::string summary = row.end == 0 ? "The instance before any pass." : "The remaining steps, taken together.";
    if (row.end > 0 && !row.merged) summary = format("This pass {}.", trace_.steps[row.first].pass->summary);
    std::string html = format(R"(<div class="frame"><header><h3>{}{}</h3>{}{}</header><p class="note">{}</p>)",
                              row.end == 0 ? "The " : "After ", name_of_row(row), paint_button(index - 1, "← Back"),
                              paint_button(index + 1, "Next →"), escape_markup(summary));
    html += format(R"(<div class="scroll">{}</div>)", draw_heat_map(trace_, row.end));
    if (const std::vector<std::string> items = items_added_by(row); !items.empty())
      html += format("<p>Added <code>{}</code></p>", escape_markup(shortened(join(items, " "), 600)));
    return html + paint_arguments(trace_.removals_in(row.first, row.end)) + "</div>\n";
  }

  // The commonest argument first, each with the options that it removed.
  std::string paint_arguments(std::span<const Removal> removals) {
    if (removals.empty()) return "";
    std::map<std::string, std::vector<OptionId>> by_argument;
    for (const Removal& removal : removals) {
      poll_stop(&removal - removals.data());
      by_argument[describe_reason(trace_.after, removal)].push_back(removal.option);
    }
    std::vector<std::pair<std::string_view, std::vector<OptionId>>> groups(by_argument.begin(), by_argument.end());
    std::ranges::stable_sort(groups, std::greater{}, [](const auto& group) { return group.second.size(); });

    std::string html = format(R"(<h3>Why {} went</h3><div class="arguments">)", counted(removals.size(), "option"));
    for (const auto& [argument, options] : std::span(groups).first(std::min(groups.size(), kMostArguments)))
      html += format("<details><summary><b>{}</b> {}</summary><p>{}</p></details>\n", grouped(options.size()),
                     escape_markup(argument), paint_examples(options));
    if (groups.size() > kMostArguments)
      html += format("<p>And {} more, which <code>pips opt --diff</code> lists.</p>",
                     counted(groups.size() - kMostArguments, "argument"));
    return html + "</div>";
  }

  std::string paint_examples(std::span<const OptionId> options) {
    const std::size_t shown = std::min(options.size(), examples_ < kMostExamplesInAll ? kMostExamples : 1);
    examples_ += shown;
    std::vector<std::string> examples = names_of(options.first(shown), [&](OptionId option) {
      return format(R"(<span data-option="{}">{}</span>)", option_number(option),
                    describe_option(trace_.after, option));
    });
    if (shown < options.size()) examples.push_back(format("and {} more", grouped(options.size() - shown)));
    return join(examples, ", ");
  }

  const Trace& trace_;
  std::string id_;
  std::vector<FunnelRow> rows_;
  DumpPrinter printer_;
  std::size_t examples_ = 0;
};

}  // namespace

std::string draw_funnel(const Trace& trace, std::string_view id) { return FunnelPainter(trace, id).paint(); }

}  // namespace pips
