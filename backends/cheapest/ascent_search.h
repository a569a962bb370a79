#pragma once

#include "backends/cheapest/incumbents.h"
#include "backends/cheapest/root_bound.h"

namespace pips::cheapest {

// One depth-first search, which offers the incumbents every solution that costs no more than a threshold.
//
// It branches only on *choices*: sets of options of which a solution has exactly one. A required item is one. So is
// an item that costs something to leave unused, and an option on no such item, each with a slack option for "none".
// At each node, the least penalty in each choice moves from its options to the bound (dual ascent).
class AscentSearch {
 public:
  AscentSearch(Problem& problem, const RootBound& root, double threshold, Incumbents& incumbents);

  // Until it has spent so much in all.
  void advance(Work until);
  bool done() const { return depth_ == 0; }
  double share_done() const;
  Work spent() const;
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t solutions() const { return solutions_; }
  std::size_t bytes() const { return bytes_; }

 private:
  using Penalty = std::int32_t;  // In fixed point, and rounded down.

  // Columns are short, and loops over them go a whole block at a time, so that the CPU can tell where they end.
  static constexpr Word kBlock = 4;
  static constexpr Word kPadding = 0;  // An option that is always ruled out.

  struct Column {
    Word begin;
    Word size;  // Without its padding. 0 once the choice is made.
  };
  struct Node {
    RawVector<Penalty> penalties;  // [option]
    RawVector<Column> columns;     // [choice]: its options that are left, in `options`.
    RawVector<Word> options;
    RawVector<Word> open;   // Choices.
    RawVector<Word> moves;  // Options: all forced, or one for each branch.
    std::size_t option_count = 0;
    std::size_t open_count = 0;
    Word shortest = 0;  // Of the columns that it may branch on.
    std::size_t move_count = 0;
    std::size_t next_move = 0;
    bool forced = false;
    Penalty bound = 0;
    std::size_t taken = 0;
  };

  template <class Visit>
  static void for_each_in(const Word* options, Column column, const Visit& visit);
  static Word pad(Word* options, Word end);

  void set_limit();
  Node& child_of(const Node& parent);
  void give_back(std::size_t taken);
  bool take(Word option, const Node& parent, Node& child);
  bool ascend(const Node& parent, Node& child);
  bool can_meet_needs(const Node& node);
  void choose_moves(Node& node);
  void offer();

  const Survey& survey_;
  Incumbents& incumbents_;
  const double root_bound_;
  const double threshold_;
  const double scale_;
  Penalty limit_ = 0;  // On a node's bound.

  std::vector<OptionId> origins_;       // [option]. None for a slack.
  Lists<Word> choices_of_;              // [option]
  Lists<Entry> others_of_;              // [option]: its entries on the items that are no choice.
  Lists<Use> uses_of_;                  // [item], of those.
  std::vector<std::uint8_t> may_idle_;  // [choice]: it is an item that may go unused.
  Word first_busy_ = 0;                 // The options before it are those items' slacks.
  std::vector<Word> unmet_;             // Those of them with a lower bound.
  std::vector<std::int64_t> totals_;    // [item]: the weight that is taken.
  std::vector<Word> taken_;
  std::vector<std::uint64_t> taken_at_;  // [option]: the last node that took it.

  std::vector<Node> path_;
  std::size_t depth_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t solutions_ = 0;
  std::uint64_t steps_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace pips::cheapest
