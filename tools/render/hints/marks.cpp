#include "tools/render/hints/marks.h"

#include <boost/hana/functional/overload.hpp>

#include "tools/lib/search/naming.h"

namespace pips {
namespace {

// In the order of the enum.
constexpr std::array<std::string_view, 7> kMarkNames{"values", "pair", "apart", "dominoes", "covers", "not", "total"};

Domino domino_of(const Board& board, KindId kind) {
  return {board.kinds()[kind].values[0], board.kinds()[kind].values[1]};
}

std::optional<KindId> kind_of(const Board& board, Domino domino) {
  const auto tile = std::ranges::find(board.tiles(), std::array{domino.first, domino.second}, &Tile::values);
  return tile != board.tiles().end() ? std::optional(tile->kind) : std::nullopt;
}

const JsonValue& member_of(const JsonValue& mark, std::string_view key) {
  if (const JsonValue* member = mark.find(key)) return *member;
  throw InputError(format("a pencil mark lacks '{}'", key));
}

int number_in(const JsonValue& number) {
  if (number.type != JsonValue::Type::integer || std::abs(number.integer / 2) > limits::kCoordinate)
    throw InputError("a pencil mark holds something else where a small whole number belongs");
  return static_cast<int>(number.integer);
}

template <class Pair>
Pair pair_in(const JsonValue& pair) {
  if (pair.children.size() != 2) throw InputError("a pencil mark holds something else where two numbers belong");
  return {number_in(pair.children[0]), number_in(pair.children[1])};
}

Mark read_mark(const JsonValue& json) {
  const auto* name = std::ranges::find(kMarkNames, member_of(json, "type").text);
  if (name == kMarkNames.end()) throw InputError("a pencil mark has an unknown type");
  Mark mark{static_cast<Mark::Type>(name - kMarkNames.begin()), {}};
  if (const JsonValue* cell = json.find("cell")) {
    mark.cells.push_back(pair_in<Cell>(*cell));
  } else {
    for (const JsonValue& one : member_of(json, "cells").children) mark.cells.push_back(pair_in<Cell>(one));
  }
  switch (mark.type) {
    case Mark::Type::values:
      for (const JsonValue& value : member_of(json, "values").children) mark.values.push_back(number_in(value));
      break;
    case Mark::Type::dominoes:
      for (const JsonValue& one : member_of(json, "dominoes").children) mark.dominoes.push_back(pair_in<Domino>(one));
      break;
    case Mark::Type::covers: mark.dominoes = {pair_in<Domino>(member_of(json, "domino"))}; break;
    case Mark::Type::avoids:
      mark.dominoes = {pair_in<Domino>(member_of(json, "values"))};
      mark.either_way = member_of(json, "either_way").integer != 0;
      break;
    case Mark::Type::total:
      mark.values = {number_in(member_of(json, "low")), number_in(member_of(json, "high"))};
      break;
    default: break;
  }
  return mark;
}

}  // namespace

void add_marks(std::vector<Mark>& marks, const Board& board, const Fact& fact) {
  const auto add = [&](Mark::Type type) -> Mark& {
    Mark& mark = marks.emplace_back(Mark{type, {}});
    for (const CellId cell : cells_of(fact)) mark.cells.push_back(board.cell(cell));
    return mark;
  };
  std::visit(
      boost::hana::overload(
          [&](const Shows& shows) {
            Mark& mark = add(Mark::Type::values);
            for (const int value : SetBits{shows.values & board.values()}) mark.values.push_back(value);
          },
          [&](const Paired&) { add(Mark::Type::pair); }, [&](const Apart&) { add(Mark::Type::apart); },
          [&](const Totals& totals) {
            const auto most = std::min<std::int64_t>(totals.high, 2 * board.top());
            add(Mark::Type::total).values = {static_cast<int>(totals.low), static_cast<int>(most)};
          },
          [&](const CoveredBy& covered) {
            Mark& mark = add(Mark::Type::dominoes);
            for (const KindId kind : covered.kinds) mark.dominoes.push_back(domino_of(board, kind));
          },
          [&](const Confined& confined) { add(Mark::Type::covers).dominoes = {domino_of(board, confined.kind)}; },
          [&](const Lies& lies) {
            const auto& [kind, cells, values] = lies.spot.placement;
            add(Mark::Type::pair);
            for (const CellId cell : cells) add_marks(marks, board, CoveredBy{cell, {kind}});
            if (board.kinds()[kind].copies == 1) add_marks(marks, board, Confined{kind, {cells[0]}});
          },
          [&](const Avoids& avoids) {
            Mark& mark = add(Mark::Type::avoids);
            mark.dominoes = {{avoids.spot.placement.values[0], avoids.spot.placement.values[1]}};
            mark.either_way = avoids.spot.either_way;
          },
          [](const auto&) {}),
      fact);
}

std::optional<Fact> fact_of(const Board& board, const Mark& mark) {
  if (mark.cells.empty() || mark.cells.size() > kFew || mark.dominoes.size() > kFew) return std::nullopt;
  Few<CellId> cells;
  Few<KindId> kinds;
  for (const Cell cell : mark.cells)
    if (const std::optional<CellId> id = board.find_cell(cell)) cells.push_back(*id);
  for (const Domino domino : mark.dominoes)
    if (const std::optional<KindId> kind = kind_of(board, domino)) kinds.push_back(*kind);
  if (cells.size() < mark.cells.size() || kinds.size() < mark.dominoes.size()) return std::nullopt;

  if (mark.type == Mark::Type::values) {
    ValueSet values = 0;
    for (const int value : mark.values) values |= value >= 0 && value <= limits::kPips ? bit(value) : 0;
    return Shows{cells[0], values};
  }
  if (mark.type == Mark::Type::dominoes) return CoveredBy{cells[0], kinds};
  if (mark.type == Mark::Type::covers && kinds.size() == 1) return Confined{kinds[0], cells};
  if (cells.size() != 2 || !are_neighbors(mark.cells[0], mark.cells[1])) return std::nullopt;
  const Edge edge = edge_between(cells[0], cells[1]);
  if (mark.type == Mark::Type::pair) return Paired{cells[0], cells[1]};
  if (mark.type == Mark::Type::apart) return Apart{edge};
  if (mark.type == Mark::Type::total && mark.values.size() == 2) return Totals{edge, mark.values[0], mark.values[1]};
  if (mark.type != Mark::Type::avoids || kinds.size() != 1) return std::nullopt;
  const OptionId option = board.find_option(mark.dominoes[0], {mark.cells[0], mark.cells[1]}).value();
  return Avoids{{board.placement(option), mark.either_way}};
}

void write_marks(JsonWriter& json, const std::vector<Mark>& marks) {
  json.begin_array();
  for (const Mark& mark : marks) {
    json.begin_object().field("type", kMarkNames.at(static_cast<std::size_t>(mark.type)));
    if (mark.type == Mark::Type::values || mark.type == Mark::Type::dominoes) {
      json.field("cell", mark.cells[0]);
    } else {
      json.field("cells", mark.cells);
    }
    switch (mark.type) {
      case Mark::Type::values: json.field("values", mark.values); break;
      case Mark::Type::dominoes: json.field("dominoes", mark.dominoes); break;
      case Mark::Type::covers: json.field("domino", mark.dominoes[0]); break;
      case Mark::Type::avoids: json.field("values", mark.dominoes[0]).field("either_way", mark.either_way); break;
      case Mark::Type::total: json.field("low", mark.values[0]).field("high", mark.values[1]); break;
      default: break;
    }
    json.end_object();
  }
  json.end_array();
}

std::vector<Mark> read_marks(const JsonValue& list) {
  std::vector<Mark> marks;
  marks.reserve(list.children.size());
  for (const JsonValue& mark : list.children) marks.push_back(read_mark(mark));
  return marks;
}

}  // namespace pips
