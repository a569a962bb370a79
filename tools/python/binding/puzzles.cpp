// What only a Pips puzzle has: its parts, pictures and hints.
#include <nanobind/ndarray.h>

#include "pips/hints.h"
#include "pips/puzzle.h"
#include "pips/render.h"
#include "pips/screenshot.h"
#include "tools/python/binding/call.h"

namespace pips::python {
namespace {

using Pixels = nb::ndarray<const std::uint8_t, nb::shape<-1, -1, 4>, nb::c_contig, nb::device::cpu>;

Instance read_pixels(const Pixels& pixels) {
  const auto side = [&](int axis) { return static_cast<int>(std::min<std::size_t>(pixels.shape(axis), INT_MAX)); };
  const nb::gil_scoped_release release;
  return read_screenshot({pixels.data(), pixels.size()}, side(1), side(0));
}

nb::list regions_of(const Instance& instance) {
  nb::list regions;
  for (const Region& region : instance.need_board().regions) {
    const auto target = region.info().has_target ? std::optional(region.target) : std::nullopt;
    regions.append(nb::make_tuple(region.name, region.info().name, target, region.cells));
  }
  return regions;
}

Instance with_placed(const Instance& instance, const Position& placed) {
  return make_instance(instance.need_puzzle(), placed, instance.name);
}

template <auto advise>
auto advice_on(const Instance& instance, int steps, const Settings& settings) {
  Advice advice = call_without_gil(settings, [&](auto& search) { return advise(instance, {.steps = steps}, search); });
  return std::tuple(std::move(advice.text), advice.finishable, advice.has_more, with_placed(instance, advice.after));
}

std::optional<std::string_view> grade_of(const Instance& instance, const Settings& settings) {
  const auto grading = call_without_gil(settings, [&](auto& search) { return grade(instance, search); });
  return grading ? std::optional(name_of(grading->grade())) : std::nullopt;
}

}  // namespace

void bind_puzzles(nb::module_& module) {
  module.def("read_pixels", read_pixels);
  module.def("dominoes", [](const Instance& instance) { return instance.need_board().dominoes; });
  module.def("regions", regions_of);
  module.def("placed", [](const Instance& instance) { return instance.placed; });
  module.def("with_placed", with_placed);
  module.def("print_puzzle", [](const Instance& instance, bool json) {
    return print_puzzle(instance.need_puzzle(), json ? PuzzleFormat::json : PuzzleFormat::pips, instance.placed);
  });
  module.def("draw_text", [](const Instance& instance) { return draw_text(instance.need_board(), instance.placed); });
  module.def("draw_svg", [](const Instance& instance) { return draw_svg(instance.need_board(), instance.placed); });
  module.def("hint", advice_on<hint>);
  module.def("explain", advice_on<explain>);
  module.def("grade", grade_of);
}

}  // namespace pips::python
