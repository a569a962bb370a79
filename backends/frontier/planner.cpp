#include "backends/frontier/planner.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <numeric>
#include <utility>

#include "backends/frontier/embedding.h"

namespace pips::frontier {
namespace {

// Measured on tilings, permanents and boards.
constexpr Work kFirstWorkPerEntry = 25;
constexpr Work kFirstWorkPerItem = 60;
constexpr Work kWorkPerEntry = 1;
constexpr Work kWorkPerEntrySmoothed = 2.5;
constexpr Work kWorkPerItem = 4;
constexpr Work kWorkPerGroup = 15;
constexpr Work kWorkPerByteCopied = 0.03;

// The items on a frontier are not independent, so states double more slowly than the model's bits say.
constexpr double kDoublingsPerBit = 0.75;
constexpr std::size_t kMostCandidates = 128;  // Groups. No frontier with more next to it can be searched.
constexpr std::size_t kGuidedCandidates = 8;  // Groups. Enough to smooth a line's steps, and too few to leave it.
constexpr std::size_t kGroupsPerOption = 3;   // Enough to lead from any item to its neighbors.
constexpr std::size_t kHubOverMeanColumn =
    12;  // An item with more options is next to everything, and so leads nowhere.
constexpr std::size_t kMostBeamBytes = std::size_t{1} << 25;

double step_cost(int width, std::size_t options) {
  return rough_exp2(kDoublingsPerBit * width / WidthModel::kUnitsPerBit) * static_cast<double>(options + 2);
}

// A greedy round, one of sweeping lines, a greedy one from where the best ended, and then ever wider beams.
constexpr std::size_t kSweepingRound = 1;
std::size_t beam_of(std::size_t round) {
  return round < 3 ? 1 : std::size_t{1} << std::min<std::size_t>(2 * round - 4, 20);
}

// Half a turn. On a square of 18, a line is then never more than two rows out.
constexpr std::array<Point, 12> kDirections{
    {{1, 0}, {4, 1}, {7, 4}, {1, 1}, {4, 7}, {1, 4}, {0, 1}, {-1, 4}, {-4, 7}, {-1, 1}, {-7, 4}, {-4, 1}}};
// Smoothing spreads as diffusion does, so a square mesh needs rounds in step with its area.
std::size_t smoothing_rounds(std::size_t groups) { return std::min<std::size_t>(16 + groups / 4, 256); }

}  // namespace

Work Planner::first_work(const Survey& survey) {
  return kFirstWorkPerEntry * static_cast<double>(survey.entry_count()) +
         kFirstWorkPerItem * static_cast<double>(survey.item_count());
}

Planner::Planner(Problem& problem)
    : survey_(problem.survey),
      incidence_(problem.incidence()),
      stop_(problem.request.stop),
      beam_bytes_(std::min(kMostBeamBytes, problem.request.memory / 8)),
      model_(survey_, incidence_),
      longest_local_column_(kHubOverMeanColumn * (incidence_.rows.total() / (survey_.item_count() + 1) + 1)),
      added_(survey_.item_count()),
      touched_(survey_.item_count() + 1) {
  groupings_.push_back(make_groups(true));
  if (std::ranges::count(groupings_[0].items, kNone) != 0) groupings_.push_back(make_groups(false));
  for (Groups& groups : groupings_) {
    std::vector<Word> given(groups.items.size());
    std::iota(given.begin(), given.end(), 0);
    // The last group that a breadth-first walk reaches lies at one end of the cover.
    if (!given.empty()) groups.breadth_first = breadth_first(groups, breadth_first(groups, 0).back());
    consider(groups, groups.breadth_first);
    consider(groups, std::move(given));
  }
  greedy_work_ = 2 * spent_;
  spent_ = first_work(survey_);
}

bool Planner::is_exclusive(const Groups& groups, Word group) const {
  return groups.items[group] == kNone || survey_.item(groups.items[group]).takes_one();
}

// Options that exclude each other make one step. The others go `singly`, or by their counted items.
Planner::Groups Planner::make_groups(bool singly) const {
  Groups groups;
  groups.of_item.assign(survey_.item_count(), kNone);
  for (Word item = 0; item < survey_.item_count(); ++item) {
    const std::span<const Use> column = incidence_.columns[item];
    if (column.empty() || !survey_.bounds(item).primary || (singly && !survey_.item(item).takes_one())) continue;
    groups.of_item[item] = groups.items.size();
    groups.items.push_back(item);
    if (survey_.item(item).takes_one()) {
      for (const Use use : column) groups.options.add(use.option);
    } else {
      // Light options first keep the range of a sum small for longer.
      std::vector<Use> sorted(column.begin(), column.end());
      std::ranges::stable_sort(sorted, {}, &Use::amount);
      for (const Use use : sorted) groups.options.add(use.option);
    }
    groups.options.close();
  }
  for (Word option = 0; option < survey_.option_count(); ++option) {
    std::size_t found = 0;
    for (const Entry entry : incidence_.rows[option])
      if (groups.of_item[entry.item] != kNone && found++ < kGroupsPerOption)
        groups.of_option.add(groups.of_item[entry.item]);
    if (found == 0) {
      groups.of_option.add(groups.items.size());
      groups.items.push_back(kNone);
      groups.options.add(option);
      groups.options.close();
    }
    groups.of_option.close();
  }
  return groups;
}

// Every group, a connected part at a time.
std::vector<Word> Planner::breadth_first(const Groups& groups, Word start) {
  std::vector<std::uint8_t> listed(groups.items.size());
  std::vector<std::uint8_t> option_seen(survey_.option_count());
  std::vector<std::uint8_t> item_seen(survey_.item_count());
  std::vector<Word> order;
  const auto list = [&](Word group) {
    if (std::exchange(listed[group], 1) == 0) order.push_back(group);
  };
  list(start);
  for (Word next = 0, unlisted = 0; next < listed.size(); ++next) {
    while (next == order.size()) list(unlisted++);
    poll_stop(next, 64);
    for (const Word option : groups.options[order[next]]) {
      if (std::exchange(option_seen[option], 1) != 0) continue;
      for (const Entry entry : incidence_.rows[option]) {
        if (std::exchange(item_seen[entry.item], 1) != 0 || is_hub(entry.item)) continue;
        if (groups.of_item[entry.item] != kNone) {
          list(groups.of_item[entry.item]);
        } else {
          for (const Use use : incidence_.columns[entry.item]) list(groups.of_option[use.option][0]);
        }
      }
    }
  }
  return order;
}

Planner::Prefix Planner::empty_prefix(const Groups& groups) const {
  Prefix prefix;
  prefix.masses.resize(survey_.item_count());
  prefix.decided.resize(survey_.option_count());
  prefix.listed.resize(groups.items.size());
  prefix.options_left = survey_.option_count();
  return prefix;
}

// What deciding these options next would come to.
Planner::Extension Planner::weigh(const Prefix& prefix, std::span<const Word> options) {
  Extension extension{prefix.width, 0, prefix.hash, 0, 0, 0};
  Word* const added = added_.data();
  Word* touched = touched_.data();
  std::size_t entries = options.size();
  for (const Word option : options) {
    if (prefix.decided[option] != 0) continue;
    ++extension.options;
    const std::uint64_t key = (option + std::uint64_t{1}) * 0x9E3779B97F4A7C15;
    extension.hash += (key ^ key >> 29) * key;
    const Word mass = model_.mass(option);
    entries += incidence_.rows[option].size();
    for (const Entry entry : incidence_.rows[option]) {
      *touched = entry.item;
      touched += added[entry.item] == 0 ? 1 : 0;
      added[entry.item] += mass;
    }
  }
  for (const Word item : std::span(touched_.data(), touched)) {
    const Word before = prefix.masses[item];
    extension.width += model_.width(item, before + std::exchange(added[item], 0)) - model_.width(item, before);
  }
  extension.cost = prefix.cost + step_cost(prefix.width, extension.options);
  spent_ += kWorkPerGroup + kWorkPerEntry * static_cast<double>(entries) +
            kWorkPerItem * static_cast<double>(touched - touched_.data());
  return extension;
}

void Planner::extend(const Groups& groups, Prefix& prefix, const Extension& extension) {
  const auto list = [&](Word group) {
    if (group != kNone && std::exchange(prefix.listed[group], 1) == 0) prefix.candidates.push_back(group);
  };
  for (const Word option : groups.options[extension.group]) {
    if (std::exchange(prefix.decided[option], 1) != 0) continue;
    for (const Entry entry : incidence_.rows[option]) {
      if (prefix.guided == 0 && prefix.masses[entry.item] == 0 && !is_hub(entry.item)) {
        list(groups.of_item[entry.item]);
        for (const Use use : incidence_.columns[entry.item])
          for (const Word group : groups.of_option[use.option]) list(group);
        spent_ += kWorkPerItem * static_cast<double>(incidence_.columns[entry.item].size());
      }
      prefix.masses[entry.item] += model_.mass(option);
    }
  }
  prefix.options_left -= extension.options;
  prefix.hash = extension.hash;
  prefix.width = extension.width;
  prefix.cost = extension.cost;
}

// With a guide, each step takes one of its next few groups. Empty if it is stopped, or finds nothing that costs less
// than `to_beat`.
std::vector<Word> Planner::beam_search(const Groups& groups, Prefix first, std::span<const Word> starts,
                                       std::size_t beam, double to_beat, std::span<const Word> guide) {
  struct Link {
    Word group;
    Word before;
  };
  std::vector<Link> links{{kNone, 0}};
  std::vector<Prefix> level(1);
  level[0] = std::move(first);
  std::vector<Prefix> next;
  std::vector<Extension> extensions;
  std::vector<Word> uses;
  const std::size_t bytes = sizeof(Word) * survey_.item_count() + survey_.option_count() + groups.items.size();
  beam = std::clamp<std::size_t>(beam_bytes_ / (bytes + sizeof(Link) * groups.items.size()), 1, beam);
  Word finished = 0;
  for (std::size_t size = 1; size != 0;) {
    if (links.size() % 64 < size && stop_.reached()) return {};
    extensions.clear();
    for (Word index = 0; index < size; ++index) {
      Prefix& prefix = level[index];
      const std::size_t before = extensions.size();
      // Returns whether the group has nothing left to decide.
      const auto offer = [&](Word group) {
        if (extensions.size() - before >= kMostCandidates) return false;
        Extension extension = weigh(prefix, groups.options[group]);
        extension.prefix = index;
        extension.group = group;
        if (extension.options != 0) extensions.push_back(extension);
        return extension.options == 0;
      };
      if (prefix.trail == 0) std::ranges::for_each(starts, offer);
      if (extensions.size() == before) std::erase_if(prefix.candidates, offer);
      for (; prefix.guided < guide.size() && prefix.candidates.size() < kGuidedCandidates; ++prefix.guided)
        if (!offer(guide[prefix.guided])) prefix.candidates.push_back(guide[prefix.guided]);
      while (extensions.size() == before && offer(groups.breadth_first[prefix.unlisted])) ++prefix.unlisted;
    }
    std::erase_if(extensions, [&](const Extension& extension) { return extension.cost >= to_beat; });

    // The narrowest go on. Ties go to the cheaper past, and then to the group that has waited longest.
    const auto before = [&](Word one, Word other) {
      return std::tie(extensions[one].width, extensions[one].cost, one) <
             std::tie(extensions[other].width, extensions[other].cost, other);
    };
    std::vector<Word> ranking(extensions.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    const std::size_t sorted = std::min(ranking.size(), 3 * beam - 2);
    std::ranges::nth_element(ranking, ranking.begin() + sorted, before);
    ranking.resize(sorted);
    std::ranges::sort(ranking, before);
    std::vector<Extension> chosen;
    boost::unordered_flat_set<std::uint64_t> seen;
    uses.assign(size, 0);
    for (const Word index : ranking) {
      if (chosen.size() == beam || (beam > 1 && !seen.insert(extensions[index].hash).second)) continue;
      chosen.push_back(extensions[index]);
      ++uses[extensions[index].prefix];
    }

    next.resize(std::max(next.size(), chosen.size()));
    size = 0;
    for (const Extension& extension : chosen) {
      Prefix& prefix = next[size];
      if (--uses[extension.prefix] == 0) {
        std::swap(prefix, level[extension.prefix]);
      } else {
        prefix = level[extension.prefix];
        spent_ += kWorkPerByteCopied * static_cast<double>(bytes);
      }
      extend(groups, prefix, extension);
      links.push_back({extension.group, std::exchange(prefix.trail, links.size())});
      if (prefix.options_left != 0) {
        ++size;
      } else if (prefix.cost < to_beat) {
        to_beat = prefix.cost;
        finished = prefix.trail;
      }
    }
    std::swap(level, next);
  }
  std::vector<Word> order;
  for (; finished != 0; finished = links[finished].before) order.push_back(links[finished].group);
  std::ranges::reverse(order);
  return order;
}

StaticOrder Planner::replay(const Groups& groups, std::span<const Word> order) {
  Prefix prefix = empty_prefix(groups);
  StaticOrder made;
  const auto add_step = [&](std::span<const Word> options) {
    const Extension extension = weigh(prefix, options);
    if (extension.options == 0) return false;
    made.widths.push_back(static_cast<float>(prefix.width) / WidthModel::kUnitsPerBit);
    for (const Word option : options) {
      if (std::exchange(prefix.decided[option], 1) != 0) continue;
      made.steps.add(option);
      for (const Entry entry : incidence_.rows[option]) prefix.masses[entry.item] += model_.mass(option);
    }
    made.steps.close();
    prefix.width = extension.width;
    prefix.cost = extension.cost;
    return true;
  };
  for (const Word group : order) {
    if (!is_exclusive(groups, group)) {
      for (const Word& option : groups.options[group]) add_step({&option, 1});
    } else if (add_step(groups.options[group]) && groups.items[group] != kNone) {
      made.items.emplace_back(groups.items[group]);
    }
  }
  made.cost = prefix.cost;
  made.groups.assign(order.begin(), order.end());
  return made;
}

// Returns whether it is the best so far.
bool Planner::consider(Groups& groups, std::vector<Word> order) {
  StaticOrder made = replay(groups, order);
  if (groups.best_cost != 0 && made.cost >= groups.best_cost) return false;
  groups.best = std::move(order);
  groups.best_cost = made.cost;
  if (best_.cost != 0 && made.cost >= best_.cost) return false;
  best_ = std::move(made);
  return true;
}

Work Planner::smoothing_work(const Groups& groups) const {
  return kWorkPerEntrySmoothed * static_cast<double>(smoothing_rounds(groups.items.size()) * incidence_.rows.total());
}

Work Planner::next_work() const {
  if (round_ == kSweepingRound) return smoothing_work(groupings_[0]) + kDirections.size() * greedy_work_ / 4;
  return greedy_work_ * static_cast<double>(beam_of(round_));
}

// A greedy frontier grows round, which on a mesh is narrowest at first and then far wider than a straight one.
bool Planner::sweep_lines(Groups& groups) {
  std::vector<Point> points(survey_.option_count());
  const std::vector<Word> across = breadth_first(groups, groups.breadth_first[groups.items.size() / 2]);
  for (const int axis : {0, 1}) {
    float rank = 0;
    for (const Word group : axis == 0 ? groups.breadth_first : across) {
      for (const Word option : groups.options[group]) points[option][axis] = rank;
      rank += 1;
    }
  }
  points = embed(incidence_, std::move(points), smoothing_rounds(groups.items.size()), longest_local_column_);
  spent_ += smoothing_work(groups);
  bool better = false;
  for (const Point direction : kDirections) {
    const std::vector<Word> guide = order_along(points, groups.options, direction);
    if (std::vector<Word> order = beam_search(groups, empty_prefix(groups), {}, 1, groups.best_cost, guide);
        !order.empty())
      better |= consider(groups, std::move(order));
  }
  return better;
}

StaticOrder Planner::variant(std::span<const Word> base, std::size_t beam, std::minstd_rand& random) {
  const Groups& groups = groupings_[0];
  if (groups.items.empty()) return best_;
  // Early choices matter most, so short beginnings are the likeliest.
  const std::size_t kept = base.empty() ? 0 : std::min(random() % base.size(), random() % base.size());
  std::vector<Word> order(base.begin(), base.begin() + kept);
  const Word start = base.empty() ? random() % groups.items.size() : base[kept + random() % (base.size() - kept)];
  Prefix prefix = empty_prefix(groups);
  for (const Word group : order) {
    Extension extension = weigh(prefix, groups.options[group]);
    extension.group = group;
    extend(groups, prefix, extension);
  }
  for (const Word group : beam_search(groups, std::move(prefix), {&start, 1}, beam, HUGE_VAL)) order.push_back(group);
  return replay(groups, order);
}

bool Planner::improve() {
  const Work before = spent_;
  const std::size_t beam = beam_of(round_);
  bool better = false;
  for (Groups& groups : groupings_) {
    if (groups.best.empty()) continue;
    if (round_ == kSweepingRound) {
      better |= sweep_lines(groups);
      continue;
    }
    std::vector<Word> starts{round_ == 0 ? groups.breadth_first.front() : groups.best.back()};
    for (std::size_t start = 1; start < beam; ++start)
      starts.push_back(start == 1 ? groups.best.front() : random_() % groups.items.size());
    if (std::vector<Word> order = beam_search(groups, empty_prefix(groups), starts, beam, groups.best_cost);
        !order.empty())
      better |= consider(groups, std::move(order));
  }
  if (round_++ != kSweepingRound) greedy_work_ = (spent_ - before) / static_cast<double>(beam);
  return better;
}

}  // namespace pips::frontier
