#include "tools/python/binding/values.h"

#include <algorithm>

namespace pips::python {

nb::object int_of(const Count& count) {
  if (const std::optional<std::uint64_t> small = count.to_uint64()) return nb::int_(*small);
  // Python refuses to parse more than a few thousand digits at once.
  constexpr std::size_t kDigitsAtOnce = 500;
  const std::string digits = count.to_string();
  const auto parsed = [](const std::string& text) { return nb::int_(nb::str(text.c_str())); };
  nb::object whole = nb::int_(0);
  for (std::size_t at = 0; at < digits.size(); at += kDigitsAtOnce) {
    const std::string piece = digits.substr(at, kDigitsAtOnce);
    whole = whole * parsed('1' + std::string(piece.size(), '0')) + parsed(piece);
  }
  return whole;
}

nb::list solution_of(std::span<const OptionId> options, std::span<const CellPair> places) {
  const auto list_of = [](const auto& values) {
    auto list = nb::steal<nb::list>(PyList_New(values.size()));
    if (!list.is_valid()) throw nb::python_error();
    for (std::size_t index = 0; index < values.size(); ++index)
      PyList_SET_ITEM(list.ptr(), index, nb::cast(values[index]).release().ptr());
    return list;
  };
  if (!places.empty()) return list_of(places);
  std::vector<std::uint32_t> rising(options.begin(), options.end());
  std::ranges::sort(rising);
  return list_of(rising);
}

}  // namespace pips::python
