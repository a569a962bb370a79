#include "passes/pipeline.h"

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "passes/context.h"

namespace pips {

bool run_passes(Module& module, const Pipeline& pipeline, const PassHooks& hooks) {
  PassContext context(module, hooks.removals, hooks.only);
  bool changed = false;
  for (const Stage& stage : pipeline) {
    // A change removes an option or adds an item that is added only once, so a repeated stage ends.
    std::size_t left = stage.passes.size();
    for (std::size_t index = 0; left > 0; index = (index + 1) % stage.passes.size()) {
      --left;
      const Pass& pass = *stage.passes[index];
      if (pass.needs_board && !module.board) {
        if (stage.optional) continue;
        throw InputError(format("the pass '{}' needs a Pips board, and this is a bare cover", pass.name));
      }
      if (hooks.before) hooks.before(pass, module);
      const bool progressed = context.run(pass);
      if (hooks.after) hooks.after(pass, module);
      changed |= progressed;
      if (progressed && stage.repeated) left = stage.passes.size();
    }
  }
  return changed;
}

}  // namespace pips
