#!/usr/bin/env bash
# Installs any missing Debian packages, builds everything in build/ and runs the tests.
#
# usage: tools/test.sh [CMAKE_OPTION...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/packages.sh

install_packages "${test_packages[@]}"
cmake --preset release -DCMAKE_UNITY_BUILD=ON "$@"
cmake --build --preset release --parallel "$(nproc)"
ctest --preset release --parallel "$(nproc)"
