#include "backends/cheapest/ascent_search.h"

#include <utility>

namespace pips::cheapest {
namespace {

constexpr double kWholeGap = 1 << 29;  // As a penalty. The sum of two still fits.
constexpr std::int32_t kRuledOut = INT32_MAX;
constexpr Word kNoChoice = UINT32_MAX;

// Measured on the kinds of cover in docs/performance.md.
constexpr Word kLongerThanShortest = 3;  // A column that is longer still is hardly ever the one to branch on.
constexpr Work kWorkPerAscentStep = 1.2;
constexpr std::uint64_t kStepsPerNode = 40;
constexpr std::uint64_t kStepsPerColumn = 5;
constexpr std::uint64_t kStepsPerEntryKept = 12;
constexpr std::uint64_t kStepsPerOptionOffered = 15;
constexpr std::uint64_t kPenaltiesCopiedPerStep = 24;

}  // namespace

template <class Visit>
void AscentSearch::for_each_in(const Word* options, Column column, const Visit& visit) {
  const Word* const end = options + column.begin + column.size;
  options += column.begin;
  do {
    std::array<Word, kBlock> block;
    std::copy_n(options, kBlock, block.begin());
    for (const Word option : block) visit(option);
  } while ((options += kBlock) < end);
}

// Returns where the next column begins.
Word AscentSearch::pad(Word* options, Word end) {
  std::fill_n(options + end, kBlock, kPadding);
  return (end + kBlock - 1) / kBlock * kBlock;
}

AscentSearch::AscentSearch(Problem& problem, const RootBound& root, double threshold, Incumbents& incumbents)
    : survey_(problem.survey),
      incumbents_(incumbents),
      root_bound_(root.bound),
      threshold_(threshold),
      scale_(kWholeGap / std::max(threshold - root.bound, 1.0)),
      totals_(survey_.item_count()),
      path_(1) {
  set_limit();
  Node& above = path_[0];  // The root's parent, with no move to make.
  const auto keeps = [&](double penalty) { return penalty * scale_ <= limit_; };
  const auto close_option = [&](OptionId origin, double penalty) {
    origins_.push_back(origin);
    above.penalties.push_back(keeps(penalty) ? static_cast<Penalty>(penalty * scale_) : kRuledOut);
    choices_of_.close();
    others_of_.close();
  };
  close_option(Diagram::kNoOption, HUGE_VAL);  // kPadding
  Word choices = 0;
  const auto add_choice = [&](double slack_penalty) {
    may_idle_.push_back(first_busy_ == 0 && keeps(slack_penalty));
    if (keeps(slack_penalty)) {
      choices_of_.add(choices);
      close_option(Diagram::kNoOption, slack_penalty);
    }
    return choices++;
  };

  std::vector<Word> choice_of(survey_.item_count(), kNoChoice);
  for (Word item = 0; item < choice_of.size(); ++item) {
    const ItemKind kind = survey_.item(item).kind;
    if (kind == ItemKind::required) {
      choice_of[item] = add_choice(HUGE_VAL);
    } else if (kind == ItemKind::optional && root.if_unused[item] > 0) {
      choice_of[item] = add_choice(root.if_unused[item]);
    } else if (kind != ItemKind::unused && survey_.bounds(item).low > 0) {
      unmet_.push_back(item);
    }
  }
  first_busy_ = origins_.size();
  for (Word option = 0; option < survey_.option_count(); ++option) {
    const OptionId origin = survey_.origin(option);
    if (!keeps(root.penalties[origin])) continue;
    const std::span<const Entry> entries = problem.incidence().rows[option];
    if (std::ranges::all_of(entries, [&](Entry entry) { return choice_of[entry.item] == kNoChoice; }))
      choices_of_.add(add_choice(root.if_left_out[origin]));
    for (const Entry entry : entries) {
      if (choice_of[entry.item] == kNoChoice) {
        others_of_.add(entry);
      } else {
        choices_of_.add(choice_of[entry.item]);
      }
    }
    close_option(origin, root.penalties[origin]);
  }

  taken_at_.resize(origins_.size());
  uses_of_ = Lists<Use>::gather(survey_.item_count(), [&](const auto& add) {
    for (Word option = 0; option < origins_.size(); ++option)
      for (const Entry entry : others_of_[option]) add(entry.item, {option, entry.amount});
  });
  const auto columns = Lists<Word>::gather(choices, [&](const auto& add) {
    for (Word option = 0; option < origins_.size(); ++option)
      for (const Word choice : choices_of_[option]) add(choice, option);
  });
  steps_ = 2 * survey_.option_count() + kStepsPerEntryKept * (choices_of_.total() + others_of_.total() + choices);
  for (Word choice = 0; choice < choices; ++choice) {
    if (columns[choice].empty()) return;
    above.open.push_back(choice);
    above.columns.push_back({static_cast<Word>(above.options.size()), static_cast<Word>(columns[choice].size())});
    above.options.insert(above.options.end(), columns[choice].begin(), columns[choice].end());
    above.options.resize((above.options.size() + kBlock - 1) / kBlock * kBlock, kPadding);
  }
  above.open_count = choices;
  above.option_count = above.options.size();
  above.forced = true;
  depth_ = 1;
}

void AscentSearch::set_limit() {
  const double gap = std::min(threshold_, incumbents_.rounded_ceiling()) - root_bound_;
  limit_ = gap < 0 ? -1 : static_cast<Penalty>(gap * scale_) + 1;
}

Work AscentSearch::spent() const { return kWorkPerAscentStep * static_cast<double>(steps_); }

// Takes a branch to be as large as the square of its slack.
double AscentSearch::share_done() const {
  double done = 0;
  double share = 1;
  for (std::size_t depth = 0; depth < depth_; ++depth) {
    const Node& node = path_[depth];
    if (node.forced || node.next_move == 0) continue;
    double before = 0;
    double own = 0;
    double total = 0;
    for (std::size_t move = 0; move < node.move_count; ++move) {
      const double slack = std::max(limit_ - node.bound - node.penalties[node.moves[move]], 0) + 1;
      before += move + 1 < node.next_move ? slack * slack : 0;
      own += move + 1 == node.next_move ? slack * slack : 0;
      total += slack * slack;
    }
    done += share * before / total;
    share *= own / total;
  }
  return depth_ == 0 ? 1 : done;
}

AscentSearch::Node& AscentSearch::child_of(const Node& parent) {
  const auto grow = [&](auto& values, std::size_t size) {
    if (values.size() >= size) return;
    bytes_ += (size - values.size()) * sizeof(values[0]);
    values.resize(size);
  };
  Node& child = path_[depth_];
  grow(child.penalties, origins_.size());
  grow(child.columns, parent.columns.size());
  grow(child.options, parent.option_count + kBlock);
  grow(child.moves, parent.option_count + 1);
  grow(child.open, parent.open_count);
  std::ranges::copy(parent.penalties, child.penalties.begin());
  std::ranges::copy(parent.columns, child.columns.begin());
  child.bound = parent.bound;
  steps_ += kStepsPerNode + (origins_.size() + 2 * parent.columns.size()) / kPenaltiesCopiedPerStep;
  ++nodes_;
  return child;
}

void AscentSearch::advance(Work until) {
  set_limit();
  do {
    if (depth_ == path_.size()) path_.emplace_back();
    Node& parent = path_[depth_ - 1];
    const bool has_move = parent.forced ? parent.next_move == 0 && parent.bound <= limit_
                                        : parent.next_move < parent.move_count &&
                                              parent.penalties[parent.moves[parent.next_move]] <= limit_ - parent.bound;
    if (!has_move) {
      --depth_;
      continue;
    }
    give_back(parent.taken);
    Node& child = child_of(parent);
    const std::span<const Word> moves(parent.moves.data() + parent.next_move++, parent.forced ? parent.move_count : 1);
    if (!std::ranges::all_of(moves, [&](Word option) { return take(option, parent, child); })) continue;
    if (!ascend(parent, child) || !can_meet_needs(child)) continue;
    if (child.open_count == 0) {
      offer();
    } else {
      choose_moves(child);
      ++depth_;
    }
  } while (depth_ != 0 && spent() < until);
}

void AscentSearch::give_back(std::size_t taken) {
  for (; taken_.size() > taken; taken_.pop_back())
    for (const Entry entry : others_of_[taken_.back()]) totals_[entry.item] -= entry.weight();
}

// False if an option that was forced with it has ruled it out. Several choices may force the same one.
bool AscentSearch::take(Word option, const Node& parent, Node& child) {
  Penalty* const penalties = child.penalties.data();
  if (penalties[option] == kRuledOut) return taken_at_[option] == nodes_;
  taken_at_[option] = nodes_;
  child.bound += penalties[option];
  taken_.push_back(option);
  for (const Word choice : choices_of_[option]) {
    const Column column = std::exchange(child.columns[choice], {});
    for_each_in(parent.options.data(), column, [&](Word other) { penalties[other] = kRuledOut; });
    steps_ += column.size;
  }
  for (const Entry entry : others_of_[option]) {
    const std::int64_t room = survey_.bounds(entry.item).high - (totals_[entry.item] += entry.weight());
    const bool colored = survey_.item(entry.item).kind == ItemKind::colored;
    for (const Use use : uses_of_[entry.item]) {
      const bool clashes = colored ? use.amount > 0 || use.amount != entry.amount : use.amount > room;
      penalties[use.option] |= clashes ? kRuledOut : 0;
    }
    steps_ += uses_of_[entry.item].size();
  }
  return true;
}

// Copies what is left of each open choice. False if one has nothing within the limit.
bool AscentSearch::ascend(const Node& parent, Node& child) {
  Penalty* const penalties = child.penalties.data();
  Word* const options = child.options.data();
  Penalty slack = limit_ - child.bound;
  Word end = 0;
  std::size_t open = 0;
  std::uint64_t steps = 0;
  Word shortest = UINT32_MAX - kLongerThanShortest;
  for (const Word choice : std::span(parent.open.data(), parent.open_count)) {
    const Column column = child.columns[choice];
    if (column.size == 0) continue;
    const Word begin = end;
    Penalty least = kRuledOut;
    for_each_in(parent.options.data(), column, [&](Word option) {
      const Penalty penalty = penalties[option];
      least = std::min(least, penalty);
      options[end] = option;
      end += penalty <= slack ? 1 : 0;
    });
    steps += kStepsPerColumn + column.size;
    if (least > slack) {
      steps_ += steps;
      return false;
    }
    const Column left = child.columns[choice] = {begin, end - begin};
    shortest = may_idle_[choice] != 0 ? shortest : std::min(shortest, left.size);
    child.open[open] = choice;
    open += options[end - 1] >= first_busy_ ? 1 : 0;
    end = pad(options, end);
    if (least == 0) continue;
    for_each_in(options, left, [&](Word option) { penalties[option] -= least; });
    penalties[kPadding] = kRuledOut;
    slack -= least;
  }
  steps_ += steps;
  child.open_count = open;
  child.shortest = shortest;
  child.option_count = end;
  child.bound = limit_ - slack;
  return true;
}

bool AscentSearch::can_meet_needs(const Node& node) {
  return std::ranges::all_of(unmet_, [&](Word item) {
    std::int64_t total = totals_[item];
    for (const Use use : uses_of_[item]) total += node.penalties[use.option] <= limit_ - node.bound ? use.amount : 0;
    steps_ += uses_of_[item].size();
    return total >= survey_.bounds(item).low;
  });
}

// Every option that is the last of its choice. Failing that, those of the choice whose branches have the least slack in
// all, the cheapest first. Leaving an item unused is too small a step to branch on.
void AscentSearch::choose_moves(Node& node) {
  const Penalty slack = limit_ - node.bound;
  const Penalty* const penalties = node.penalties.data();
  const Word* const options = node.options.data();
  Word* const moves = node.moves.data();
  std::size_t count = 0;
  std::uint64_t least = UINT64_MAX;
  Word tightest = 0;
  const Word longest = node.shortest + kLongerThanShortest;
  for (const Word choice : std::span(node.open.data(), node.open_count)) {
    if (node.columns[choice].size > longest) continue;
    steps_ += kStepsPerColumn + node.columns[choice].size;
    Word size = 0;
    Word last = kPadding;
    std::uint64_t total = std::uint64_t{may_idle_[choice]} << 63;
    for_each_in(options, node.columns[choice], [&](Word option) {
      const Word fits = penalties[option] <= slack ? ~Word{0} : 0;
      size -= fits;
      last += option & fits;
      total += (slack - penalties[option] + 1) & fits;
    });
    moves[count] = last;
    count += ((size == 1) & (last >= first_busy_)) ? 1 : 0;
    tightest = total < least ? choice : tightest;
    least = std::min(least, total);
  }
  node.forced = count != 0;
  if (!node.forced) {
    for_each_in(options, node.columns[tightest], [&](Word option) {
      moves[count] = option;
      count += penalties[option] <= slack ? 1 : 0;
    });
    std::sort(moves, moves + count, [&](Word one, Word other) {
      return std::pair(penalties[one], one) < std::pair(penalties[other], other);
    });
  }
  node.move_count = count;
  node.next_move = 0;
  node.taken = taken_.size();
}

void AscentSearch::offer() {
  std::vector<OptionId> solution;
  solution.reserve(taken_.size());
  for (const Word option : taken_)
    if (origins_[option] != Diagram::kNoOption) solution.push_back(origins_[option]);
  steps_ += kStepsPerOptionOffered * taken_.size();
  ++solutions_;
  incumbents_.offer(std::move(solution));
  set_limit();
}

}  // namespace pips::cheapest
