#pragma once

#include <string>

#include "ir/support/error.h"

namespace pips::testing {

// The message of the InputError that the call throws, or "no error".
template <class Call>
std::string input_error_of(Call call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace pips::testing
