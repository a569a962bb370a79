#pragma once

#include <optional>
#include <vector>

#include "tools/lib/hints/proof.h"
#include "tools/lib/hints/sentence.h"
#include "tools/render/hints/notebook.h"

namespace pips {

// A sentence of a proof, with what a hint needs to tell it without giving away its end.
struct Remark {
  Sentence sentence;
  Technique technique;
  std::optional<CellId> focus{};  // Where to look, unless that is the tray.
  std::string veiled{};           // With no word of what follows from it. A case has one, on its last sentence.
  bool veils_only_its_end = false;
  std::vector<CellId> settles{};  // The cells that it leaves one value.
  std::optional<KindId> names{};  // The domino that it says something of.
};

// Puts a proof into words, and notes what they state. `secret` is the domino that veiled words do not name.
std::vector<Remark> narrate(const Proof& proof, Notebook& notebook, std::optional<KindId> secret);

}  // namespace pips
