#include "tools/render/hints/pencil_marks.h"

#include <boost/hana/functional/overload.hpp>

#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

// Of a fact that is not a Shows. Empty if the picture says it better.
std::string clause_about(const Board& board, const Fact& fact) {
  return std::visit(
      boost::hana::overload(
          [&](const Apart& apart) { return format("no domino lies on {}", pair_in_words(board, apart.cells)); },
          [&](const Totals& totals) {
            return format("a domino on {} totals {}", pair_in_words(board, totals.cells),
                          totals.low > 0 ? format("at least {}", totals.low) : format("at most {}", totals.high));
          },
          [&](const CoveredBy& covered) {
            return format("{} covers {}", listed_kinds(board, {covered.kinds.data(), covered.kinds.size()}, "or"),
                          name_of(board, covered.cell));
          },
          [&](const Confined& confined) {
            return format("{} covers {}", name_of(board, confined.kind),
                          listed_cells(board, {confined.cells.data(), confined.cells.size()}, "or"));
          },
          [&](const Lies& lies) {
            return format("{} covers {}", name_of(board, lies.spot.placement.kind),
                          pair_in_words(board, lies.spot.placement.cells));
          },
          [&](const Avoids& avoids) { return format("{} is out", spot_in_words(board, avoids.spot)); },
          [](const auto&) { return std::string(); }),
      fact);
}

}  // namespace

PencilMarks::PencilMarks(const Layout& layout, std::span<const Fact> known)
    : layout_(layout), in_tray_(layout.values_left()), noted_(board().cell_count(), ~ValueSet{0}) {
  for (const CellId cell : board().cell_ids()) partners_.push_back(cell);
  for (const Fact& fact : known)
    if (std::ranges::all_of(cells_of(fact), [&](CellId cell) { return layout.is_open(cell); })) note(fact);
}

void PencilMarks::note(const Fact& fact) {
  if (const auto* shows = std::get_if<Shows>(&fact)) noted_[shows->cell] &= shows->values;
  if (const auto* pair = std::get_if<Paired>(&fact)) {
    partners_[pair->cell] = pair->partner;
    partners_[pair->partner] = pair->cell;
  }
  if (const auto* covered = std::get_if<CoveredBy>(&fact)) {
    ValueSet values = 0;
    for (const KindId kind : covered->kinds)
      for (const int value : board().kinds()[kind].values) values |= bit(value);
    noted_[covered->cell] &= values;
  }
  if (const auto* lies = std::get_if<Lies>(&fact)) {
    const Placement& placement = lies->spot.placement;
    note(Paired{placement.cells[0], placement.cells[1]});
    for (const CellId cell : placement.cells) note(CoveredBy{cell, {placement.kind}});
    if (lies->spot.either_way) return;
    layout_.lay(placement);
    ghosts_.push_back(placement);
  }
}

ValueSet PencilMarks::visible_at(CellId cell) const {
  if (!layout_.is_open(cell)) return bit(layout_.value_on(cell));
  return RegionNeeds(layout_, board().region_of(cell), in_tray_).values();
}

std::vector<CellId> PencilMarks::homes_of(int value) const {
  return list_if<CellId>(board().cell_ids(),
                         [&](CellId cell) { return layout_.is_open(cell) && (values_at(cell) & bit(value)) != 0; });
}

std::string PencilMarks::subject_of(std::vector<CellId> cells, bool& plural) const {
  std::ranges::sort(cells);
  std::vector<std::string> parts;
  plural = false;
  for (const CellId cell : cells) {
    const RegionId id = board().region_of(cell);
    const Region& region = board().region(id);
    const std::vector<CellId> open = layout_.open_among(board().cells_of(id));
    const bool is_whole = region.all_equal() ? open.size() > 1 : open.size() > 2 && std::ranges::includes(cells, open);
    if (!is_whole || region.is_free() || !layout_.is_open(cell)) {
      parts.push_back(name_of(board(), cell));
    } else if (cell == *std::ranges::find_first_of(cells, open)) {
      parts.push_back((region.all_equal() ? "" : "the cells of ") + region_in_words(board(), id));
      plural = plural || !region.all_equal();
    }
  }
  plural = plural || parts.size() > 1;
  return listed(parts);
}

std::vector<std::string> PencilMarks::clauses_about(std::span<const Fact> facts, bool noted,
                                                    std::string_view it) const {
  struct Group {
    std::string values;
    std::vector<CellId> cells;
  };
  std::vector<Group> groups;
  std::vector<CellId> seen;
  std::vector<std::string> others;
  for (const Fact& fact : facts) {
    const auto* shows = std::get_if<Shows>(&fact);
    if (shows == nullptr) {
      std::string clause = clause_about(board(), fact);
      if (!clause.empty() && std::ranges::count(others, clause) == 0) others.push_back(std::move(clause));
      continue;
    }
    const CellId cell = shows->cell;
    if (std::ranges::count(seen, cell) > 0) continue;
    seen.push_back(cell);
    ValueSet said = ~ValueSet{0};
    for (const Fact& other : facts)
      if (const auto* more = std::get_if<Shows>(&other); more != nullptr && more->cell == cell) said &= more->values;
    const ValueSet left = said & values_at(cell);
    const ValueSet before = noted || left == values_at(cell) ? visible_at(cell) : values_at(cell);
    std::string values = left == 0 ? "" : values_in_words(std::popcount(left) <= (noted ? 3 : 2) ? left : said, before);
    auto group = std::ranges::find(groups, values, &Group::values);
    if (group == groups.end()) group = groups.insert(group, {std::move(values), {}});
    group->cells.push_back(cell);
  }
  std::vector<std::string> clauses;
  for (const Group& group : groups) {
    bool plural = false;
    std::string subject = subject_of(group.cells, plural);
    if (subject == it) subject = "it";
    if (subject.starts_with("the cells of ") && subject.substr(13) == it) subject = "its cells";
    clauses.push_back(group.values.empty() ? format("{} {} no value left", subject, plural ? "have" : "has")
                                           : format("{} {} {}", subject, plural ? "are" : "is", group.values));
  }
  clauses.insert(clauses.end(), others.begin(), others.end());
  return clauses;
}

}  // namespace pips
