#!/usr/bin/env bash
# Installs Z3, MiniZinc with Gecode, and OR-Tools, then builds the helper executables that link them.
#
# usage: tools/install-solvers.sh [BUILD_DIR]
#
# BUILD_DIR is build/ by default. OR-Tools goes to $PIPS_ORTOOLS_PREFIX, or else ~/.local/share/pips/ortools.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${1:-$root/build}
prefix=$(realpath -m "${PIPS_ORTOOLS_PREFIX:-$HOME/.local/share/pips/ortools}")

missing=()
for package in libz3-dev minizinc; do
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
if ((${#missing[@]} > 0)); then
  as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}"
fi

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
