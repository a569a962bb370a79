#pragma once

#include <gtest/gtest.h>

#include "backends/bitset/kernel.h"

namespace pips::testing {

// Runs a test on every kernel that this CPU can use. bitset_test.cpp instantiates it for all files.
class EachKernel : public ::testing::TestWithParam<const bitset::Kernel*> {};

}  // namespace pips::testing
