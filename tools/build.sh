#!/usr/bin/env bash
# Installs any missing Debian packages, builds build/pips and solves the built-in puzzle.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/packages.sh

install_packages "${build_packages[@]}"
cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
cmake --build build --parallel "$(nproc)" --target pips
build/pips solve
