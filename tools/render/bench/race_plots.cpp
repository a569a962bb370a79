#include "tools/render/bench/race_output.h"

#include <array>
#include <cmath>

#include "tools/render/draw/markup.h"

namespace pips {
namespace {

constexpr double kPlotLeft = 56;
constexpr double kPlotTop = 12;
constexpr double kPlotFooter = 44;

// Whole powers of ten around every time in a race.
class TimeScale {
 public:
  explicit TimeScale(const Race& race) {
    std::vector<double> powers;
    for (const InstanceRun& run : race.runs)
      for (const auto& trial : run.trials)
        if (trial && !trial->error) powers.push_back(std::log10(trial->total_us()));
    if (powers.empty()) return;
    low_ = static_cast<int>(std::floor(std::ranges::min(powers)));
    high_ = static_cast<int>(std::floor(std::ranges::max(powers))) + 1;
  }

  double share(double microseconds) const { return (std::log10(microseconds) - low_) / (high_ - low_); }

  std::vector<std::pair<double, std::string>> ticks(int most) const {
    std::vector<std::pair<double, std::string>> ticks;
    for (int power = low_; power <= high_; power += (high_ - low_) / most + 1) {
      const int unit = std::clamp(power / 3, 0, 2);
      ticks.emplace_back(share(std::pow(10, power)),
                         format("{:g} {}", std::pow(10, power - 3 * unit), std::array{"µs", "ms", "s"}[unit]));
    }
    return ticks;
  }

 private:
  int low_ = 0;
  int high_ = 1;
};

// Axes, with both running from 0 to 1.
struct PlotFrame {
  double width;
  double height;

  double x(double share) const { return kPlotLeft + share * width; }
  double y(double share) const { return kPlotTop + (1 - share) * height; }

  std::string open(std::string_view label, const std::vector<std::pair<double, std::string>>& across,
                   const std::vector<std::pair<double, std::string>>& up, std::string_view caption) const {
    std::string svg = open_svg("plot", x(1) + 26, y(0) + kPlotFooter, label);
    for (const auto& [share, text] : across) {
      svg += format(R"(<path class="rule" d="M{0:.1f} {1}v{2}"/><text x="{0:.1f}" y="{3}">{4}</text>)", x(share),
                    kPlotTop, height, y(0) + 18, text);
    }
    for (const auto& [share, text] : up) {
      svg += format(R"(<path class="rule" d="M{} {:.1f}h{}"/><text class="side" x="{}" y="{:.1f}">{}</text>)",
                    kPlotLeft, y(share), width, kPlotLeft - 6, y(share) + 4, text);
    }
    return svg + format(R"(<text x="{}" y="{}">{}</text>)", x(0.5), y(0) + 38, escape_markup(caption));
  }
};

std::string series_stroke(std::size_t configuration) {
  static constexpr std::array kDashes{"none", "9 4", "2 4", "12 4 2 4", "5 3", "16 5", "8 3 2 3 2 3"};
  return format(R"svg(class="series" style="stroke:var(--series-{})" stroke-dasharray="{}")svg", configuration % 8,
                kDashes[configuration % kDashes.size()]);
}

std::string draw_cactus(const Race& race, const PlotFrame& frame, std::size_t most_ticks) {
  const TimeScale scale(race);
  const std::size_t count = std::max<std::size_t>(race.runs.size(), 1);
  std::size_t step = 1;  // Then 2, 5, 10, 20 and so on.
  for (int turn = 0; count / step > most_ticks; ++turn) step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
  std::vector<std::pair<double, std::string>> across;
  for (std::size_t tick = 0; tick <= count; tick += step) across.emplace_back(1.0 * tick / count, std::to_string(tick));

  std::string svg =
      frame.open("Time allowed against instances finished", across, scale.ticks(10), "instances finished");
  for (std::size_t index = 0; index < race.configurations.size(); ++index) {
    std::vector<double> times;
    for (const InstanceRun& run : race.runs)
      if (const auto& trial = run.trials[index]; trial && trial->finished()) times.push_back(trial->total_us());
    std::ranges::sort(times);
    std::string path;
    for (std::size_t rank = 0; rank < times.size(); ++rank) {
      path += rank == 0 ? format("M{} ", frame.x(0)) : "V";
      path += format("{:.1f}H{:.1f}", frame.y(scale.share(times[rank])), frame.x((rank + 1.0) / count));
    }
    svg += format(R"(<path {} d="{}"><title>{}</title></path>)", series_stroke(index), path,
                  escape_markup(race.configurations[index].label));
  }
  return svg + "</svg>\n";
}

}  // namespace

std::string_view race_plot_style() {
  return R"css(
.plot text{fill:var(--muted);font-size:13.5px;text-anchor:middle}
.plot .side{text-anchor:end}
.plot .rule{stroke:var(--line)}
.plot .even{stroke:var(--muted);stroke-dasharray:4 4}
.plot .late{stroke:var(--ink);fill:none}
.plot circle{fill-opacity:.55}
.series{fill:none;stroke-width:2.2}
.key{display:flex;flex-wrap:wrap;gap:4px 22px;margin-top:8px;overflow-wrap:anywhere}
.key svg{margin-right:6px;vertical-align:middle}
.narrow-plot{display:none}
.narrow-plot svg{width:440px}
@media (max-width:900px){.wide-plot{display:none}.narrow-plot{display:block}}
)css";
}

// Text in a picture shrinks with it, so a narrow screen gets a drawing of its own.
std::string cactus_plot(const Race& race) {
  std::string key;
  for (std::size_t index = 0; index < race.configurations.size(); ++index)
    key += format(R"(<span><svg width="44" height="8" aria-hidden="true"><path {} d="M0 4h44"/></svg>{}</span>)",
                  series_stroke(index), escape_markup(race.configurations[index].label));
  return format(R"(<div class="wide-plot">{}</div><div class="narrow-plot">{}</div><div class="key">{}</div>)",
                draw_cactus(race, {900, 380}, 20), draw_cactus(race, {250, 280}, 5), key);
}

std::string scatter_plot(const Race& race, std::size_t configuration, std::size_t baseline) {
  const TimeScale scale(race);
  const PlotFrame frame{250, 250};
  const std::string& rival = race.configurations[baseline].label;
  std::string svg = frame.open(format("{} against {}", race.configurations[configuration].label, rival), scale.ticks(4),
                               scale.ticks(4), shortened(rival, 32));
  svg += format(R"svg(<path class="even" d="M{} {}L{} {}"/><g style="fill:var(--series-{})">)svg", frame.x(0),
                frame.y(0), frame.x(1), frame.y(1), configuration % 8);
  for (const InstanceRun& run : race.runs) {
    const auto& mine = run.trials[configuration];
    const auto& theirs = run.trials[baseline];
    if (!mine || !theirs || mine->error || theirs->error) continue;
    const double x = frame.x(scale.share(theirs->total_us()));
    const double y = frame.y(scale.share(mine->total_us()));
    const std::string title = format("<title>{}</title>", escape_markup(run.instance.name));
    svg += mine->finished() && theirs->finished()
               ? format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.6">{}</circle>)", x, y, title)
               : format(R"(<path class="late" d="M{:.1f} {:.1f}l6 6m0-6l-6 6">{}</path>)", x - 3, y - 3, title);
  }
  return svg + "</g></svg>";
}

}  // namespace pips
