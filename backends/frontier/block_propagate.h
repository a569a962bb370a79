#pragma once

#include "backends/frontier/slices.h"

// The kernel's look at a block: what options each state has left, and whether an item is wiped out. Every loop gathers
// from anywhere and stores in order, which runs several times as fast as scattering does.
namespace pips::frontier {
namespace {

inline void derive_facts(const SliceTables& tables, Slice* facts) {
  Slice* derived = facts + 64 * tables.row_words;
  store(*derived++, States{});
  store(*derived++, ~States{});
  for (const Gate *gate = tables.gates, *end = gate + tables.gate_count; gate != end; ++gate) {
    const States both = load(slice_at(facts, gate->both)) & load(slice_at(facts, gate->also));
    store(*derived++, load(slice_at(facts, gate->either)) | both);
  }
}

inline void find_live_options(const Quad* needs, ActiveTables active, Slice* facts, Slice* live) {
  for (const PackedOption* option = active.options; option != active.options + active.size; ++option) {
    const Quad* quad = needs + option->first_need;
    const Quad* const end = quad + option->need_quads;
    States met = ~States{};
    do {
      for_each_in(*quad, facts, [&](Slice& fact) { met = met & load(fact); });
    } while (++quad != end);
    store(*live++, met);
  }
  store(*live, States{});
}

// Those of the states in which the item has no live option. One that most options name is soon found to have some.
inline States lacking_options(const ActiveTables& active, std::size_t item, Slice* live, States states) {
  constexpr std::uint32_t kQuadsBetweenLooks = 8;
  const QuadRange list = active.lists[item];
  for (std::uint32_t quad = list.begin; quad != list.end && states.any();) {
    const std::uint32_t end = list.end - quad > kQuadsBetweenLooks ? quad + kQuadsBetweenLooks : list.end;
    for (; quad != end; ++quad)
      for_each_in(active.members[quad], live, [&](Slice& option) { states = states & ~load(option); });
  }
  return states;
}

void propagate(Block& block) {
  // Local copies, which the stores below cannot be thought to change.
  const SliceTables tables = block.tables;
  const ActiveTables active = block.active;
  Slice* const facts = block.facts;
  Slice* const live = block.live;
  Slice* const has_option = block.has_option;
  Slice* const has_two = block.has_two;

  transpose(facts, tables.row_words);
  derive_facts(tables, facts);
  find_live_options(tables.needs, active, facts, live);
  States open{};
  States alive = load(block.states);
  for (std::size_t item = 0; item < tables.required_items; ++item) {
    States one{};
    States two{};
    for_each_option(active, item, live, [&](Slice& option) {
      two = two | (one & load(option));
      one = one | load(option);
    });
    store(has_option[item], one);
    store(has_two[item], two);
    open = open | one;
    alive = alive & (one | ~load(facts[item]));
  }

  // An item with no live option cannot matter again, and a field of zeros says just that: nothing fits or is needed.
  for (const FieldSlices* field = tables.fields; field != tables.fields + (tables.items - tables.required_items);
       ++field) {
    Slice* const bits = facts + field->first_bit;
    States without{};
    for (std::size_t bit = 0; bit < field->bits; ++bit) without = without | load(bits[bit]);
    without = lacking_options(active, tables.required_items + (field - tables.fields), live, without & alive);
    if (!without.any()) continue;
    alive = alive & ~(without & load(slice_at(facts, field->unmet)));
    for (std::size_t bit = 0; bit < field->bits; ++bit) store(bits[bit], load(bits[bit]) & ~without);
  }
  store(block.states, alive & open);
  store(block.solved, alive & ~open);
  transpose(facts, tables.row_words);
}

}  // namespace
}  // namespace pips::frontier
