#pragma once

#include <gtest/gtest.h>

#include "backends/support/instruction_set.h"

namespace pips::testing {

// Runs a test on every kernel that this CPU can use. bitset_test.cpp instantiates it for all files.
class EachKernel : public ::testing::TestWithParam<InstructionSet> {};

}  // namespace pips::testing
