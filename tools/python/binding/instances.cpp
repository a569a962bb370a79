// Reading instances, and what the passes make of them.
#include "pips/inspect.h"
#include "pips/names.h"
#include "pips/passes.h"
#include "pips/render.h"
#include "tools/python/binding/call.h"

namespace pips::python {
namespace {

auto read_file_named(const nb::bytes& path, std::string from, std::string level, bool ignore_placed,
                     const Settings& settings) {
  const std::string name(path.c_str(), path.size());
  Contents contents = call_without_gil(settings, [&](const SearchSettings& search) {
    return read_input(name, {std::move(from), std::move(level), ignore_placed}, search);
  });
  return std::pair(std::move(contents.instances), std::move(contents.notes));
}

auto parse_bytes(const nb::bytes& data, std::string from, std::string level, bool ignore_placed,
                 const std::string& name, const Settings& settings) {
  const std::string_view text(data.c_str(), data.size());
  Contents contents = call_without_gil(settings, [&](const SearchSettings& search) {
    return parse_input(text, {std::move(from), std::move(level), ignore_placed}, name, search);
  });
  return std::pair(std::move(contents.instances), std::move(contents.notes));
}

std::string inspect(const Instance& instance, const PassQuestions& asked, const Settings& settings) {
  return call_without_gil(settings, [&](auto& search) { return inspect_passes(instance, asked, search).text; });
}

nb::dict summaries_of(const std::vector<Listed>& rows) {
  nb::dict summaries;
  for (const Listed& row : rows) summaries[nb::cast(row.name)] = row.summary;
  return summaries;
}

}  // namespace

void bind_instances(nb::module_& module) {
  using Unlocked = nb::call_guard<nb::gil_scoped_release>;
  nb::class_<Instance>(module, "Instance")
      .def_prop_ro("name", [](const Instance& self) { return nb::bytes(self.name.data(), self.name.size()); })
      .def_prop_ro("has_board", [](const Instance& self) { return self.puzzle != nullptr; })
      .def_ro("sudoku", &Instance::sudoku);
  module.def("read", read_file_named);
  module.def("parse", parse_bytes);
  module.def("export", export_instance, Unlocked());
  module.def("item_names", item_names);
  module.def("option_labels", option_labels);
  module.def("with_names", with_names);
  module.def("sudoku_digits", [](const std::vector<std::uint32_t>& options) {
    return sudoku_digits(std::vector<OptionId>(options.begin(), options.end()));
  });
  module.def("run_passes", [](const Instance& instance, const Settings& settings) {
    return call_without_gil(settings, [&](auto& search) { return run_passes(instance, search); });
  });
  module.def("why", [](const Instance& instance, const std::string& option, const Settings& settings) {
    return inspect(instance, {.why = {option}}, settings);
  });
  module.def("pass_stats", [](const Instance& instance, const Settings& settings) {
    return inspect(instance, {.json = true}, settings);
  });
  module.def("diagram", [](const Instance& instance, const Settings& settings) {
    return call_without_gil(settings, [&](auto& search) { return draw_diagram(instance, search); });
  });
  module.def("passes", [] { return summaries_of(list_passes()); });
  module.def("backends", [] { return summaries_of(list_backends()); });
}

}  // namespace pips::python
