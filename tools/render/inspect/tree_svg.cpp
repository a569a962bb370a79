#include <algorithm>
#include <cmath>

#include "tools/render/draw/markup.h"
#include "tools/render/figures.h"
#include "tools/render/inspect/pictures.h"

namespace pips {
namespace {

constexpr std::uint32_t kDeepestLevel = 96;
constexpr double kMostSlots = 190;  // Across the picture. A leaf takes one.
constexpr double kTreeLeft = 44;
constexpr double kTreeWidth = 730;
constexpr double kTreeTop = 38;
constexpr double kProfileLeft = 850;
constexpr double kPathLeft = 930;
constexpr double kTreePictureWidth = 1078;

// A node as it is drawn, or a wedge that stands for neighboring subtrees.
struct Twig {
  std::size_t index;        // Of the node, or of the first subtree's root.
  SearchTree::Node totals;  // Over the subtrees.
  std::size_t parent;
  std::uint32_t depth;
  bool on_path;
  bool open = false;  // Its children are drawn.
  int children = 0;
  double slot = 0;  // Its middle.

  bool is_wedge() const { return !open && totals.size > 1; }
  double slots() const { return std::max(std::log10(totals.size) * 1.5 + 0.5, 1.0); }
};

// Opens the nodes on the path and those with more than `grain` nodes below them, and gathers the rest into wedges.
class TreeSummary {
 public:
  TreeSummary(const SearchTree& tree, double grain) : tree_(&tree), grain_(grain) { place(add(0, 0, 0)); }

  const std::vector<Twig>& twigs() const { return twigs_; }
  double slots() const { return slots_; }

 private:
  bool stands_alone(std::size_t index) const {
    return tree_->leads_to_first_solution(index) || tree_->nodes[index].size > grain_;
  }

  std::size_t add(std::size_t index, std::size_t parent, std::uint32_t depth) {
    twigs_.push_back({index, tree_->nodes[index], parent, depth, tree_->leads_to_first_solution(index)});
    twigs_.back().open = stands_alone(index) && tree_->nodes[index].size > 1 && depth < kDeepestLevel - 2;
    return twigs_.size() - 1;
  }

  void place(std::size_t twig) {
    if (!twigs_[twig].open) {
      twigs_[twig].slot = slots_ + twigs_[twig].slots() / 2;
      slots_ += twigs_[twig].slots();
      return;
    }
    const std::size_t end = twigs_[twig].index + twigs_[twig].totals.size;
    std::size_t child = 0;
    for (std::size_t next = twigs_[twig].index + 1; next < end; next += twigs_[child].totals.size) {
      child = add(next, twig, twigs_[twig].depth + 1);
      if (!stands_alone(next)) gather(twigs_[child], end);
      place(child);
      ++twigs_[twig].children;
    }
    twigs_[twig].slot = (twigs_[twig + 1].slot + twigs_[child].slot) / 2;
  }

  void gather(Twig& wedge, std::size_t end) const {
    SearchTree::Node& totals = wedge.totals;
    while (totals.size < grain_ && wedge.index + totals.size < end && !stands_alone(wedge.index + totals.size)) {
      const SearchTree::Node& sibling = tree_->nodes[wedge.index + totals.size];
      totals.size += sibling.size;
      totals.solutions += sibling.solutions;
      totals.height = std::max(totals.height, sibling.height);
    }
  }

  const SearchTree* tree_;
  double grain_;
  std::vector<Twig> twigs_;
  double slots_ = 0;
};

TreeSummary summary_that_fits(const SearchTree& tree) {
  const auto size = static_cast<double>(tree.nodes.size());
  // No finer grain could fit: a slot holds about a grain of nodes on each level at most.
  for (double grain = std::max(std::floor(size / kMostSlots / (tree.nodes[0].height + 1)), 1.0);; grain *= 1.25) {
    TreeSummary summary(tree, grain);
    if (summary.slots() <= kMostSlots || grain > size) return summary;
  }
}

class TreePainter {
 public:
  TreePainter(const Module& module, const SearchTree& tree)
      : module_(module),
        tree_(tree),
        summary_(summary_that_fits(tree)),
        levels_(std::min(tree.nodes[0].height + 1, kDeepestLevel)),
        level_height_(std::clamp(330.0 / levels_, 12.0, 26.0)),
        slot_width_(std::min(kTreeWidth / summary_.slots(), 30.0)) {}

  std::string paint() const {
    std::string branches;
    std::string path;
    std::string shapes;
    for (const Twig& twig : summary_.twigs()) {
      if (twig.depth > 0) (twig.on_path ? path : branches) += branch_to(twig);
      shapes += paint_twig(twig);
    }
    const double height = y_at(levels_) + (tree_.nodes[0].height >= levels_ ? 14 : 0);
    return format(
        R"({}{}<path class="branches" d="{}"/><path class="path" d="{}"/>{}</svg>)",
        open_svg("tree", kTreePictureWidth, height, "A search tree of " + counted(tree_.nodes.size(), "node")),
        paint_levels(), branches, path, shapes);
  }

 private:
  double x_of(const Twig& twig) const {
    return kTreeLeft + kTreeWidth / 2 + (twig.slot - summary_.slots() / 2) * slot_width_;
  }
  double y_at(std::uint32_t depth) const { return kTreeTop + depth * level_height_; }

  std::string branch_to(const Twig& twig) const {
    const double from = x_of(summary_.twigs()[twig.parent]);
    return format("M{0:.1f} {1:.1f}c0 {2:.1f} {3:.1f} {4:.1f} {3:.1f} {5:.1f}", from, y_at(twig.depth - 1),
                  level_height_ * 0.7, x_of(twig) - from, level_height_ * 0.2, level_height_);
  }

  std::string choice_at(const Twig& twig) const {
    if (twig.depth == 0) return "the root";
    if (twig.totals.size > tree_.nodes[twig.index].size) return "several branches";
    if (twig.totals.option) return describe_option(module_, *twig.totals.option);
    return "no more on " + item_name(module_, twig.totals.item);
  }

  std::string paint_twig(const Twig& twig) const {
    if (twig.children == 1 && !twig.on_path && twig.depth > 0) return "";
    const double x = x_of(twig);
    double y = y_at(twig.depth);
    const double small = std::clamp(slot_width_ * 0.4, 1.5, 3.0);
    std::string shape;
    if (twig.open) {
      shape = format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>)", x, y, twig.on_path ? 3.5 : small);
    } else if (twig.is_wedge()) {
      const double drop = std::max(y_at(std::min(twig.depth + twig.totals.height, levels_ - 1)) - y, level_height_ / 2);
      const double half = twig.slots() * slot_width_ * 0.45;
      shape = format(R"(<path class="wedge" d="M{:.1f} {:.1f}l{:.1f} {:.1f}h{:.1f}Z"/>)", x, y, half, drop, -2 * half);
      y += drop;
    } else if (twig.totals.solutions == 0) {
      shape = format(R"(<path class="dead" d="M{0:.1f} {1:.1f}l{2:.1f} {2:.1f}m0-{2:.1f}l-{2:.1f} {2:.1f}"/>)",
                     x - small, y - small, 2 * small);
    }
    if (!twig.open && twig.totals.solutions > 0) {
      const double size = twig.on_path ? 7.5 : small + 1.5;
      shape += format(R"(<path class="found" d="M{0:.1f} {1:.1f}l{2:.1f} {2:.1f}-{2:.1f} {2:.1f}-{2:.1f}-{2:.1f}Z"/>)",
                      x, y - size, size);
    }
    return format("<g{}><title>{}: {}, {}</title>{}</g>\n", twig.on_path ? R"( class="on-path")" : "",
                  escape_markup(choice_at(twig)), counted(twig.totals.size, "node"),
                  counted(twig.totals.solutions, "solution"), shape);
  }

  std::vector<std::size_t> nodes_by_depth() const {
    std::vector<std::size_t> counts(tree_.nodes[0].height + 1);
    std::vector<std::size_t> ends;
    for (std::size_t index = 0; index < tree_.nodes.size(); ++index) {
      while (!ends.empty() && ends.back() == index) ends.pop_back();
      ++counts[ends.size()];
      ends.push_back(index + tree_.nodes[index].size);
    }
    return counts;
  }

  // Beside each level: its depth, how many nodes it has, and the path's choice there.
  std::string paint_levels() const {
    const auto text = [](const char* css_class, double x, double y, const std::string& words) {
      return format(R"(<text class="{}" x="{:.0f}" y="{:.1f}">{}</text>)", css_class, x, y + 4, escape_markup(words));
    };
    std::string svg = text("head", 0, 10, "depth") + text("head end", kProfileLeft - 6, 10, "nodes");
    if (tree_.first_solution) svg += text("head", kPathLeft, 10, "path to the first solution");
    const std::vector<std::size_t> counts = nodes_by_depth();
    const double scale = (kPathLeft - kProfileLeft - 16) / static_cast<double>(std::ranges::max(counts) + 1);
    for (std::uint32_t depth = 0; depth < levels_; ++depth) {
      const double y = y_at(depth);
      svg += format(R"(<path class="level" d="M30 {:.1f}H{}"/>)", y, kTreeLeft + kTreeWidth + 8);
      svg += text("end", 22, y, std::to_string(depth)) + text("end", kProfileLeft - 6, y, grouped(counts[depth]));
      svg += format(R"(<rect class="profile" x="{}" y="{:.1f}" width="{:.1f}" height="8"/>)", kProfileLeft, y - 4,
                    std::max(counts[depth] * scale, 1.0));
    }
    if (counts.size() > levels_) svg += text("", 0, y_at(levels_), format("… to depth {}", counts.size() - 1));
    for (const Twig& twig : summary_.twigs())
      if (twig.on_path && twig.depth > 0)
        svg += text("choice", kPathLeft, y_at(twig.depth), shortened(choice_at(twig), 24));
    return svg;
  }

  const Module& module_;
  const SearchTree& tree_;
  TreeSummary summary_;
  std::uint32_t levels_;
  double level_height_;
  double slot_width_;
};

}  // namespace

std::string draw_search_tree(const Module& module, const SearchTree& tree) { return TreePainter(module, tree).paint(); }

}  // namespace pips
