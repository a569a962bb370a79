#!/usr/bin/env bash
# Builds the fuzzers and runs them in turn, starting from the sample files. A failing input is saved in build-fuzz/.
#
# usage: tools/fuzz.sh [NAME...] [LIBFUZZER_FLAG...]
#
# By default every fuzzer in tests/fuzz runs for ten minutes.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/packages.sh

names=()
while [[ $# -gt 0 && $1 != -* ]]; do
  names+=("$1")
  shift
done
((${#names[@]} > 0)) || mapfile -t names < <(basename -s .cpp tests/fuzz/*.cpp)

install_packages "${fuzz_packages[@]}"
cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz --parallel "$(nproc)"
for name in "${names[@]}"; do
  echo "Fuzzing $name"
  mkdir -p "build-fuzz/corpus/$name"
  "build-fuzz/fuzz-$name" "build-fuzz/corpus/$name" tests/cases tests/passes/golden docs/examples \
    -dict=tests/fuzz/words.dict -artifact_prefix="build-fuzz/$name-" -max_len=4096 -timeout=120 -max_total_time=600 \
    -verbosity=0 -print_final_stats=1 "$@"
done
