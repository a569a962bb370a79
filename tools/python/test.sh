#!/usr/bin/env bash
# Installs the Python package with pip, then lints, type-checks and tests it. Its tools come from conda-forge, through
# micromamba. It links the library in build/, which must be position-independent:
#
#   tools/test.sh -DCMAKE_POSITION_INDEPENDENT_CODE=ON && tools/python/test.sh [PYTEST_OPTION...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tools/packages.sh

install_packages clang-tidy jq
environment=${PIPS_PYTHON_PREFIX:-$HOME/.local/share/pips/python}
[[ -x $environment/bin/python ]] ||
  micromamba create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
    python=3.11 pip nanobind=2.12 scikit-build-core=1.1 numpy pillow pytest ruff=0.16 mypy=2.3
PATH=$environment/bin:$PATH
work=$PWD/build-python

cmake --install build --prefix "$work/library" >/dev/null
pip install --quiet --root-user-action=ignore --no-build-isolation --no-index --upgrade --target "$work/site" . \
  -C build-dir="$work/build" -C cmake.define.PIPS_PREFIX="$work/library" -C cmake.define.PIPS_WERROR=ON \
  -C cmake.define.CMAKE_EXPORT_COMPILE_COMMANDS=ON

clang-tidy --quiet -p "$work/build" --extra-arg=-fno-caret-diagnostics --header-filter=/tools/python/ \
  "$(jq -r '.[].file | select(contains("/Unity/"))' "$work/build/compile_commands.json")" &
tidying=$!
trap 'wait' EXIT
ruff check
ruff format --check
mypy
PYTHONPATH=$work/site pytest --quiet "$@"
wait "$tidying"
