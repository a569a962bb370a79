// pips._native, whose types are in pips/_native.pyi. The classes that users see are written in Python on top of it.
#include "tools/python/binding/call.h"

namespace pips::python {
namespace {

void raise_as(const char* type_name, const std::exception& error, const Count* so_far = nullptr) {
  const std::string_view what = error.what();
  const nb::object message = nb::steal(PyUnicode_DecodeUTF8(what.data(), what.size(), "replace"));
  const nb::object type = nb::module_::import_("pips._errors").attr(type_name);
  const nb::object raised = type(message);
  if (so_far != nullptr) raised.attr("count") = int_of(*so_far);
  PyErr_SetObject(type.ptr(), raised.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const StoppedSearch& stopped) {
    raise_as("Stopped", stopped, &stopped.so_far.count);
  } catch (const Stopped& stopped) {
    raise_as("Stopped", stopped);
  } catch (const Unfinished& unfinished) {
    raise_as("Unfinished", unfinished);
  } catch (const InputError& error) {
    raise_as("InputError", error);
  }
}

void make_settings(Settings* settings, std::optional<double> timeout, std::int64_t threads,
                   std::optional<std::int64_t> memory, std::string backend, std::string passes, bool on_main_thread) {
  if (memory && *memory <= 0) throw InputError("the memory must be a positive number of bytes");
  new (settings) Settings{{.timeout = std::optional<std::chrono::duration<double>>(timeout),
                           .threads = std::in_range<unsigned>(threads) ? static_cast<unsigned>(threads) : 0,
                           .memory = static_cast<std::size_t>(memory.value_or(kDefaultMemory)),
                           .backend = std::move(backend),
                           .passes = std::move(passes)},
                          on_main_thread};
}

}  // namespace
}  // namespace pips::python

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace pips::python;
  using namespace nb::literals;
  nb::set_leak_warnings(false);  // Python need not free everything when it exits.
  nb::register_exception_translator(translate);
  nb::class_<Settings>(module, "Settings")
      .def("__init__", make_settings, "timeout"_a.none(), "threads"_a, "memory"_a.none(), "backend"_a, "passes"_a,
           "on_main_thread"_a);
  bind_instances(module);
  bind_cover_builder(module);
  bind_searches(module);
  bind_puzzles(module);
  bind_constructing(module);
}
