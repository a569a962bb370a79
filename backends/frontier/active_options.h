#pragma once

#include "backends/frontier/packing.h"

namespace pips::frontier {

// The options that may be live in a layer, listed by item too. A block takes time for each, so the list is cut down
// as the search goes deeper.
class ActiveOptions {
 public:
  // Of those options whose flag is set.
  ActiveOptions(const Packing& packing, std::span<const PackedOption> options, const std::uint8_t* flags);

  std::span<const PackedOption> options() const { return {options_.data(), options_.size() - 1}; }
  ActiveTables tables() const {
    return {static_cast<Word>(options().size()), options_.data(), lists_.data(), members_.data()};
  }

 private:
  RawVector<PackedOption> options_;
  RawVector<QuadRange> lists_;
  RawVector<Quad> members_;
};

}  // namespace pips::frontier
