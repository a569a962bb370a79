#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "pips/instance.h"

// The library's plain values as Python's.
namespace pips::python {

namespace nb = nanobind;

nb::object int_of(const Count& count);
// The dominoes' places if there are any, or else the options, rising.
nb::list solution_of(std::span<const OptionId> options, std::span<const CellPair> places);

void bind_instances(nb::module_& module);
void bind_cover_builder(nb::module_& module);
void bind_searches(nb::module_& module);
void bind_puzzles(nb::module_& module);
void bind_constructing(nb::module_& module);

}  // namespace pips::python

namespace nanobind::detail {

// For a struct of two parts, which is a tuple in Python.
template <class Whole, class Part>
struct TwoPartCaster {
  NB_TYPE_CASTER(Whole, const_name("tuple"))

  bool from_python(handle source, std::uint8_t flags, cleanup_list* cleanup) noexcept {
    make_caster<std::pair<Part, Part>> parts;
    if (!parts.from_python(source, flags, cleanup)) return false;
    const auto [first, second] = static_cast<std::pair<Part, Part>>(parts);
    value = {first, second};
    return true;
  }

  static handle from_cpp(const Whole& whole, rv_policy policy, cleanup_list* cleanup) noexcept {
    const auto& [first, second] = whole;
    return make_caster<std::pair<Part, Part>>::from_cpp(std::pair(first, second), policy, cleanup);
  }
};

template <>
struct type_caster<pips::Cell> : TwoPartCaster<pips::Cell, int> {};
template <>
struct type_caster<pips::Domino> : TwoPartCaster<pips::Domino, int> {};
template <>
struct type_caster<pips::CellPair> : TwoPartCaster<pips::CellPair, pips::Cell> {};

}  // namespace nanobind::detail
