#include "ir/module_builder.h"

namespace pips {

ModuleBuilder::ModuleBuilder(Module& module) : module_(module), never_(module.find_item({ItemRole::Type::never})) {}

void ModuleBuilder::add_never() { never_ = add_item({ItemRole::Type::never}, {0, 1, true}); }

void ModuleBuilder::forbid(OptionId option) {
  if (std::ranges::count(module_.cover.entries(option), impossible()) == 0)
    module_.cover.extend_option(option, impossible());
}

}  // namespace pips
