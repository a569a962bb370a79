#!/usr/bin/env bash
# Runs clang-format and clang-tidy on all of the C++, and shellcheck on the scripts.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/packages.sh

install_packages "${lint_packages[@]}"
files() { git ls-files --cached --others --exclude-standard "$@"; }

files '*.sh' .ci/run | xargs shellcheck --external-sources
files '*.cpp' '*.h' | xargs clang-format --dry-run --Werror

# Most of clang-tidy's time goes on library headers, so it gets each target as one file that includes the rest.
cmake --preset fuzz -B build-lint -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DPIPS_WERROR=ON --log-level=WARNING >/dev/null
jq -r '.[].file' build-lint/compile_commands.json >build-lint/units
grep /Unity/ build-lint/units | xargs -d '\n' grep -ho '"/.*"' | tr -d '"' | cat - build-lint/units >build-lint/covered
# For a source that is in no target, such as the page's binding, it borrows the flags of the nearest that is.
# The Python binding needs nanobind's headers, so tools/python/test.sh checks it.
files '*.cpp' ':!tools/python' | sed "s|^|$PWD/|" | grep -vxFf build-lint/covered >build-lint/strays || true
cat build-lint/units build-lint/strays | xargs -d '\n' -n 1 -P "$(nproc)" \
  clang-tidy --quiet -p build-lint --extra-arg=-fno-caret-diagnostics
