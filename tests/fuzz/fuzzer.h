#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <string_view>

#include "ir/support/error.h"

// A fuzzer is one file that includes this header and defines `fuzz`.
namespace pips::testing {

void fuzz(std::string_view input);

// An InputError is the one way in which a parser may refuse its text.
template <class Parse>
bool accepts(Parse parse) {
  try {
    parse();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace pips::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  GTEST_FLAG_SET(throw_on_failure, true);  // So that a failed expectation is a crash, whose input is saved.
  pips::testing::fuzz({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
