#include "backends/cdcl/formula.h"

#include <algorithm>

#include "ir/weight_groups.h"

namespace pips::cdcl {
namespace {

std::vector<Word> exclusive_options(const Survey& survey) {
  std::vector<Word> options(survey.item_count());
  for (std::size_t item = 0; item < options.size(); ++item)
    if (survey.item(item).takes_one()) options[item] = survey.item(item).options;
  return options;
}

// Calls `use` with each run of neighbors that have one key.
template <class Value, class Key, class UseRun>
void for_each_run(std::span<const Value> values, const Key& key, const UseRun& use) {
  while (!values.empty()) {
    std::size_t size = 1;
    while (size < values.size() && key(values[size]) == key(values[0])) ++size;
    use(values.first(size));
    values = values.subspan(size);
  }
}

class Encoder {
 public:
  Encoder(const Survey& survey, const Incidence& incidence, Formula& formula)
      : survey_(survey),
        incidence_(incidence),
        formula_(formula),
        grouper_(survey.cover(), exclusive_options(survey)),
        marks_(survey.option_count()) {}

  void encode() {
    formula_.variables = survey_.option_count();
    for (Word option = 0; option < survey_.option_count(); ++option) {
      const auto row = incidence_.rows[option];
      const auto home =
          std::ranges::find(row, ItemKind::required, [&](Entry entry) { return survey_.item(entry.item).kind; });
      homes_.push_back(home == row.end() ? kNone : home->item);
    }
    for (Word item = 0; item < survey_.item_count(); ++item) {
      poll_stop(item, 64);
      if (survey_.item(item).takes_one()) add_exclusive(item);
      if (survey_.item(item).kind == ItemKind::colored) add_colored(item);
      if (survey_.item(item).kind == ItemKind::counted) add_counted(item);
    }
    const std::size_t literals = 2 * std::size_t{formula_.variables};
    formula_.implications = Lists<Literal>::gather(literals, [&](const auto& add) {
      for (const auto& [cause, effect] : implied_) {
        add(cause, effect);
        add(negation(effect), negation(cause));
      }
    });
    formula_.sets_of = Lists<Word>::gather(formula_.variables, [&](const auto& add) {
      for (Word set = 0; set < formula_.at_most_one.size(); ++set)
        for (const Word variable : formula_.at_most_one[set]) add(variable, set);
    });
    formula_.charges = Lists<Charge>::gather(literals, [&](const auto& add) {
      for (Word index = 0; index < formula_.inequalities.size(); ++index) {
        for (Word term = formula_.inequalities[index].first_term; term < formula_.inequalities[index].end_term;
             ++term) {
          Weight below = 0;
          for (const Level level : formula_.terms[term])
            add(level.literal, {index, level.value - std::exchange(below, level.value)});
        }
      }
    });
  }

 private:
  static constexpr Word kNone = UINT32_MAX;

  // A use of an item, with the item whose options it is grouped with.
  struct Grouped {
    Word group;
    std::int32_t amount;
    Word option;
    auto operator<=>(const Grouped&) const = default;  // NOLINT(modernize-use-nullptr): it has no pointer.
  };

  // One of the options is taken, unless one of the literals holds.
  template <class Uses>
  void add_clause(std::initializer_list<Literal> literals, const Uses& uses) {
    for (const Literal literal : literals) formula_.clauses.add(literal);
    for (const auto& use : uses) formula_.clauses.add(positive(use.option));
    formula_.clauses.close();
  }

  void add_exclusive(Word item) {
    const std::span<const Use> column = incidence_.columns[item];
    if (survey_.item(item).kind == ItemKind::required) add_clause({}, column);
    if (column.size() < 2) return;
    for (const Use use : column) formula_.at_most_one.add(use.option);
    formula_.at_most_one.close();
  }

  // A variable for each color. Where every option of a required item colors this one, a color needs the support of
  // one of those, which makes unit propagation as strong as arc consistency.
  void add_colored(Word item) {
    std::vector<Grouped> uses;
    for (const Use use : incidence_.columns[item]) uses.push_back({homes_[use.option], use.amount, use.option});
    std::ranges::sort(uses);
    std::vector<std::span<const Grouped>> supporters;
    for_each_run<Grouped>(
        uses, [](Grouped use) { return use.group; },
        [&](std::span<const Grouped> run) {
          if (run[0].group != kNone && run.size() == survey_.item(run[0].group).options) supporters.push_back(run);
        });

    std::vector<Grouped> by_color = uses;
    std::ranges::stable_sort(by_color, {}, &Grouped::amount);
    for_each_run<Grouped>(
        by_color, [](Grouped use) { return use.amount; },
        [&](std::span<const Grouped> run) {
          if (run[0].amount > 0) {
            for (const Grouped use : run) formula_.at_most_one.add(use.option);
            return;
          }
          formula_.at_most_one.add(formula_.variables);
          const Literal color = positive(formula_.variables++);
          for (const Grouped use : run) implied_.emplace_back(positive(use.option), color);
          if (supporters.empty()) add_clause({negation(color)}, run);
          for (const std::span<const Grouped> group : supporters) {
            const std::span<const Grouped> alike(std::ranges::lower_bound(group, run[0].amount, {}, &Grouped::amount),
                                                 std::ranges::upper_bound(group, run[0].amount, {}, &Grouped::amount));
            add_clause({negation(color)}, alike);
          }
        });
    formula_.at_most_one.close();
  }

  // The weight that one group of options adds. They are sorted by it.
  std::vector<Level> add_term(std::span<const Grouped> group) {
    if (group.size() == 1) return {{positive(group[0].option), group[0].amount}};
    std::vector<Level> levels;
    const auto weight = [](Grouped use) { return use.amount; };
    for_each_run(group, weight, [&](std::span<const Grouped> run) {
      const Literal reached = positive(formula_.variables++);
      const Literal passed = positive(formula_.variables);
      const bool top = run.back().option == group.back().option;
      if (!levels.empty()) implied_.emplace_back(reached, levels.back().literal);
      levels.push_back({reached, run[0].amount});
      for (const Grouped use : run) {
        implied_.emplace_back(positive(use.option), reached);
        if (!top) implied_.emplace_back(positive(use.option), negation(passed));
      }
      top ? add_clause({negation(reached)}, run) : add_clause({negation(reached), passed}, run);
    });
    // So that a group whose other options are gone is known to add something. With many, that seldom comes about.
    const std::span<const Use> column = incidence_.columns[group[0].group];
    if (survey_.item(group[0].group).kind == ItemKind::required && column.size() <= 4 * group.size()) {
      ++mark_;
      for (const Grouped use : group) marks_[use.option] = mark_;
      std::vector<Use> others;
      std::ranges::copy_if(column, std::back_inserter(others), [&](Use use) { return marks_[use.option] != mark_; });
      add_clause({levels[0].literal}, others);
    }
    return levels;
  }

  // A lower bound is an upper bound on how far the terms fall short of their largest values.
  void add_counted(Word item) {
    const std::span<const Use> column = incidence_.columns[item];
    std::vector<OptionId> origins;
    for (const Use use : column) origins.push_back(survey_.origin(use.option));
    const std::vector<std::optional<ItemId>> groups = grouper_.group(origins);
    std::vector<Grouped> uses;
    for (std::size_t index = 0; index < column.size(); ++index)
      uses.push_back({groups[index] ? groups[index]->value : static_cast<Word>(survey_.item_count() + index),
                      column[index].amount, column[index].option});
    std::ranges::sort(uses);
    std::vector<std::vector<Level>> terms;
    std::int64_t supply = 0;
    Weight widest = 0;
    for_each_run<Grouped>(
        uses, [](Grouped use) { return use.group; },
        [&](std::span<const Grouped> group) {
          terms.push_back(add_term(group));
          supply += group.back().amount;
          widest = std::max(widest, group.back().amount);
        });

    const Item& bounds = survey_.bounds(item);
    for (const bool upper : {true, false}) {
      if (upper ? supply <= bounds.high : bounds.low == 0) continue;
      const auto first = static_cast<Word>(formula_.terms.size());
      for (const std::vector<Level>& levels : terms) {
        for (std::size_t rank = 0; rank < levels.size(); ++rank) {
          const std::size_t lost = levels.size() - 1 - rank;
          const Weight left = lost == 0 ? 0 : levels[lost - 1].value;
          formula_.terms.add(upper ? levels[rank] : Level{negation(levels[lost].literal), levels.back().value - left});
        }
        formula_.terms.close();
      }
      formula_.inequalities.push_back(
          {first, static_cast<Word>(formula_.terms.size()), upper ? bounds.high : supply - bounds.low, widest});
    }
  }

  const Survey& survey_;
  const Incidence& incidence_;
  Formula& formula_;
  WeightGrouper grouper_;
  std::vector<Word> homes_;  // [option]: its first required item.
  std::vector<Word> marks_;  // [option]
  Word mark_ = 0;
  std::vector<std::pair<Literal, Literal>> implied_;
};

}  // namespace

Formula::Formula(const Survey& survey, const Incidence& incidence) { Encoder(survey, incidence, *this).encode(); }

}  // namespace pips::cdcl
