// Covers whose items and colors are named by Python objects. It is in C++ as it does a little for every entry.
#include <nanobind/ndarray.h>

#include <algorithm>
#include <charconv>

#include "pips/exact_cover.h"
#include "tools/python/binding/call.h"

namespace pips::python {
namespace {

using Numbers = nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

constexpr std::size_t kOptionsBetweenSignalChecks = 256;

std::string shown(nb::handle object) { return nb::repr(object).c_str(); }

std::optional<std::size_t> number_in(const nb::dict& numbers, nb::handle key) {
  PyObject* found = PyDict_GetItemWithError(numbers.ptr(), key.ptr());
  if (found != nullptr) return PyLong_AsSize_t(found);
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
  return std::nullopt;
}

class CoverBuilder {
 public:
  void add_primary(nb::handle name) { declare(name, Kind::once, cover_.add_primary_item()); }
  void add_primaries(const nb::iterable& names) {
    for (const nb::handle name : names) add_primary(name);
  }
  void add_secondary(nb::handle name) { declare(name, Kind::secondary, cover_.add_secondary_item()); }
  void add_bounded(nb::handle name, std::int64_t low, std::optional<std::int64_t> high) {
    try {
      declare(name, Kind::bounded, high ? cover_.add_primary_item(low, *high) : cover_.add_open_item(low));
    } catch (const InputError& error) {
      throw InputError("item " + shown(name) + ": " + error.what());
    }
  }

  // Unless the items are `all_declared`, a new name is a new primary item.
  void add_options(const nb::iterable& options, bool all_declared) {
    all_declared_ = all_declared;
    for (const nb::handle option : options) add_option([&] { read_option(option); });
  }

  // The columns are the items. `places` are the rising offsets of the entries that are not 0, row by row.
  void add_matrix(std::size_t rows, const Numbers& places, const Numbers& values,
                  const std::vector<std::size_t>& colored_columns) {
    const std::size_t width = kinds_.size();
    std::vector<bool> is_colored(width);
    for (const std::size_t column : colored_columns) is_colored.at(column) = true;
    std::size_t next = 0;
    for (std::size_t row = 0; row < rows; ++row) {
      add_option([&] {
        for (; next < places.size() && std::cmp_less(places(next), (row + 1) * width); ++next) {
          const std::size_t item = places(next) - row * width;
          uses_.push_back(is_colored.at(item) ? with_color(item, nb::int_(values(next)))
                                              : with_weight(item, values(next)));
        }
      });
    }
  }

  auto finish() const { return std::tuple(cover_.instance(), items_, nb::list(color_numbers_), idle_options_); }

 private:
  enum class Kind : std::uint8_t { once, bounded, secondary };

  void declare(nb::handle name, Kind kind, std::size_t item) {
    if (number_in(item_numbers_, name)) throw InputError("the item " + shown(name) + " is declared twice");
    item_numbers_[name] = item;
    items_.append(name);
    kinds_.push_back(kind);
  }

  template <class Read>
  void add_option(const Read& read) {
    if (cover_.option_count() % kOptionsBetweenSignalChecks == 0) heed_signals();
    uses_.clear();
    try {
      read();
      const auto is_primary = [&](const ItemUse& use) {
        return kinds_[use.item] != Kind::secondary && use.weight != 0;
      };
      if (std::ranges::any_of(uses_, is_primary)) {
        cover_.add_option(uses_, [this](std::size_t item) { return shown(items_[item]); });
      } else {
        idle_options_.push_back(cover_.skip_option());
      }
    } catch (const InputError& error) {
      throw InputError("option " + std::to_string(cover_.option_count()) + ": " + error.what());
    }
  }

  void read_option(nb::handle option) {
    if (PyList_Check(option.ptr()) || PyTuple_Check(option.ptr())) {  // These need no iterator.
      for (Py_ssize_t index = 0; index < PySequence_Fast_GET_SIZE(option.ptr()); ++index)
        uses_.push_back(use_named(nb::borrow(PySequence_Fast_GET_ITEM(option.ptr(), index))));
      return;
    }
    if (nb::isinstance<nb::str>(option) || nb::isinstance<nb::bytes>(option))
      throw nb::type_error(("an option is a list of item names, not the string " + shown(option)).c_str());
    if (!nb::hasattr(option, "keys")) {
      for (const nb::handle name : option) uses_.push_back(use_named(name));
      return;
    }
    for (const nb::handle name : option) {
      const std::optional<std::size_t> known = number_in(item_numbers_, name);
      uses_.push_back(with_value(known ? *known : new_item(name), nb::object(option[name])));
    }
  }

  ItemUse use_named(nb::handle name) {
    if (const std::optional<std::size_t> item = number_in(item_numbers_, name)) return *item;
    if (!nb::isinstance<nb::str>(name)) return new_item(name);
    if (const std::optional<std::size_t> met = number_in(spelled_numbers_, name)) return spelled_uses_[*met];
    const std::optional<ItemUse> use = use_spelled(nb::borrow<nb::str>(name));
    if (!use) return new_item(name);
    spelled_numbers_[name] = spelled_uses_.size();
    return spelled_uses_.emplace_back(*use);
  }

  // As in a dump: "x:red" for a secondary item x, and "total=3" for an item with bounds.
  std::optional<ItemUse> use_spelled(const nb::str& name) {
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(name.ptr(), &size);
    if (bytes == nullptr) throw nb::python_error();
    const std::string_view text(bytes, size);
    for (std::size_t at = text.find_first_of(":="); at != text.npos; at = text.find_first_of(":=", at + 1)) {
      const std::optional<std::size_t> item = number_in(item_numbers_, nb::cast(text.substr(0, at)));
      if (!item || kinds_[*item] != (text[at] == ':' ? Kind::secondary : Kind::bounded)) continue;
      if (text[at] == ':') return with_color(*item, nb::cast(text.substr(at + 1)));
      std::int64_t weight = 0;
      const auto [end, error] = std::from_chars(bytes + at + 1, bytes + size, weight);
      if (error != std::errc() || end != bytes + size) throw InputError(shown(name) + " does not end in a weight");
      return weighted(*item, weight);
    }
    return std::nullopt;
  }

  std::size_t new_item(nb::handle name) {
    if (all_declared_) throw InputError("the item " + shown(name) + " is not in primary, secondary or bounds");
    add_primary(name);
    return kinds_.size() - 1;
  }

  ItemUse with_value(std::size_t item, nb::handle value) {
    if (value.is_none()) return item;
    if (kinds_[item] == Kind::secondary) return with_color(item, value);
    const auto refuse = [&](const char* fault) {
      throw InputError("the weight " + shown(value) + " on the primary item " + shown(items_[item]) + " is " + fault);
    };
    if (PyIndex_Check(value.ptr()) == 0) refuse("not a whole number");
    std::int64_t weight = 0;
    if (!nb::try_cast(nb::int_(value), weight)) refuse("past the limit");
    return with_weight(item, weight);
  }

  // On an item that takes 1 in all, a larger weight would quietly rule the option out.
  ItemUse with_weight(std::size_t item, std::int64_t weight) const {
    if (weight > 1 && kinds_[item] == Kind::once)
      throw InputError("the item " + shown(items_[item]) + " has the weight " + std::to_string(weight) +
                       ", so it needs bounds");
    return weighted(item, weight);
  }

  ItemUse with_color(std::size_t item, nb::handle color) {
    std::optional<std::size_t> number = number_in(color_numbers_, color);
    if (!number) color_numbers_[color] = *(number = color_numbers_.size());
    return colored(item, static_cast<int>(*number));
  }

  ExactCover cover_;
  nb::list items_;
  std::vector<Kind> kinds_;
  nb::dict item_numbers_;
  nb::dict color_numbers_;
  nb::dict spelled_numbers_;  // Into spelled_uses_.
  std::vector<ItemUse> spelled_uses_;
  bool all_declared_ = false;
  std::vector<ItemUse> uses_;              // Of the option in hand.
  std::vector<std::size_t> idle_options_;  // Those with no primary item.
};

}  // namespace

void bind_cover_builder(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<CoverBuilder>(module, "CoverBuilder")
      .def(nb::init())
      .def("add_primary", &CoverBuilder::add_primary, "name"_a.none())
      .def("add_primaries", &CoverBuilder::add_primaries)
      .def("add_secondary", &CoverBuilder::add_secondary, "name"_a.none())
      .def("add_bounded", &CoverBuilder::add_bounded, "name"_a.none(), "low"_a, "high"_a.none())
      .def("add_options", &CoverBuilder::add_options)
      .def("add_matrix", &CoverBuilder::add_matrix)
      .def("finish", &CoverBuilder::finish);
}

}  // namespace pips::python
