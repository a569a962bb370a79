#!/usr/bin/env bash
# Installs Z3, MiniZinc with Gecode, and OR-Tools, then builds the helper executables that link them. CaDiCaL and CBC
# come too, for the tests of the CNF and LP exports.
#
# usage: tools/install-solvers.sh [BUILD_DIR]
#
# BUILD_DIR is build/ by default. OR-Tools goes to $PIPS_ORTOOLS_PREFIX, or else ~/.local/share/pips/ortools.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${1:-$root/build}
prefix=$(realpath -m "${PIPS_ORTOOLS_PREFIX:-$HOME/.local/share/pips/ortools}")

# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"
install_packages "${build_packages[@]}" cadical coinor-cbc libz3-dev minizinc

helpers=(pips-z3)
if [[ ! -e $prefix/lib/libortools.so ]] && installer=$(command -v micromamba); then
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge libortools=9.6
fi
[[ ! -e $prefix/lib/libortools.so ]] || helpers+=(pips-cpsat)

cmake -S "$root" -B "$build" -DPIPS_ORTOOLS_PREFIX="$prefix"
cmake --build "$build" --parallel "$(nproc)" --target "${helpers[@]}"

if [[ ! -e $prefix/lib/libortools.so ]]; then
  echo "$0: Z3 and MiniZinc are ready. OR-Tools needs micromamba on the PATH: install it and run this again." >&2
  exit 1
fi
