#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ir/cover.h"

// What makes an option valid, for the readers, the library and the verifier alike.
namespace pips {

// It has a `none`, since a std::optional of it is returned through memory, which stalls the readers.
struct OptionFault {
  enum class Kind : std::uint8_t {
    none,
    unknown_item,
    repeated_item,
    weight_past_limit,
    colored_primary,
    weighted_secondary,
    no_primary,
  };

  Kind kind = Kind::none;
  ItemId item{0};

  explicit operator bool() const { return kind != Kind::none; }
  // `name_of` is asked only about an item that exists.
  std::string describe(const std::function<std::string(ItemId)>& name_of) const;
};

class OptionCheck {
 public:
  // The first fault, in time that grows with the option alone. An entry may weigh 0 on a primary item, and then does
  // not count as naming one.
  OptionFault fault_in(const Cover& cover, std::span<const Entry> entries);

 private:
  std::vector<std::uint32_t> last_user_;  // For each item, the last call that met it.
  std::uint32_t calls_ = 0;
};

}  // namespace pips
