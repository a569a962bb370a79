#include "tools/lib/analyze/search_tree.h"

#include "backends/mccw/mccw.h"

namespace pips {
namespace {

class TreeRecorder : public TreeObserver {
 public:
  explicit TreeRecorder(std::size_t most_nodes) : most_nodes_(most_nodes) {}

  void enter(ItemId item, std::optional<OptionId> option) override {
    if (tree_.nodes.size() >= most_nodes_) {
      full_ = true;
      return;
    }
    open_.push_back(tree_.nodes.size());
    tree_.nodes.push_back({item, option});
  }

  void leave() override {
    if (!full_) close_node();
  }

  void solution() override {
    if (full_) return;
    tree_.nodes.back().solutions = 1;
    if (!tree_.first_solution) tree_.first_solution = tree_.nodes.size() - 1;
  }

  SearchTree record(const Cover& cover, const StopCondition& stop) && {
    Request request{.task = Task::count, .tree = this};
    std::atomic<bool> done = false;
    request.stop = {stop.deadline, &done};
    request.on_progress = [&](const Progress&) { done = full_ || stop.reached(); };
    tree_.complete = search_mccw(cover, request).status != Status::stopped && !full_;
    while (open_.size() > 1) close_node();
    return std::move(tree_);
  }

 private:
  void close_node() {
    const SearchTree::Node child = tree_.nodes[open_.back()];
    open_.pop_back();
    SearchTree::Node& parent = tree_.nodes[open_.back()];
    parent.size += child.size;
    parent.solutions += child.solutions;
    parent.height = std::max(parent.height, child.height + 1);
  }

  std::size_t most_nodes_;
  SearchTree tree_{.nodes = {{ItemId(0), std::nullopt}}};
  std::vector<std::size_t> open_{0};
  bool full_ = false;  // The engine notices only at its next poll, and what it does until then is ignored.
};

}  // namespace

std::vector<OptionId> SearchTree::options_of_first_solution() const {
  std::vector<OptionId> options;
  for (std::size_t index = 0; first_solution && index <= *first_solution; ++index)
    if (nodes[index].option && leads_to_first_solution(index)) options.push_back(*nodes[index].option);
  return options;
}

SearchTree record_search_tree(const Cover& cover, std::size_t most_nodes, std::span<const OptionId> known_solution,
                              const StopCondition& stop) {
  SearchTree tree = TreeRecorder(most_nodes).record(cover, stop);
  if (tree.first_solution || known_solution.empty() || stop.reached()) return tree;

  std::vector<OptionId> order(known_solution.begin(), known_solution.end());
  OptionSet others = cover.options();
  for (const OptionId option : known_solution) others.erase(option);
  for (const OptionId option : others) order.push_back(option);
  Cover reordered;
  for (const ItemId item : cover.item_ids()) reordered.add_item(cover.item(item));
  for (const OptionId option : order) poll_stop(reordered.add_option(cover.entries(option)));

  SearchTree steered = TreeRecorder(most_nodes).record(reordered, stop);
  if (!steered.first_solution) return tree;
  steered.steered = true;
  for (SearchTree::Node& node : steered.nodes)
    if (node.option) node.option = order[*node.option];
  return steered;
}

}  // namespace pips
