#!/usr/bin/env bash
# Cross-builds for ARM64 in build-arm64/ and runs the tests under qemu-user, with 16 KB pages as on a Mac.
#
# usage: [PIPS_ARM64_FLAGS=-O1] tools/test-arm64.sh [CTEST_OPTION...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/packages.sh

install_packages "${test_packages[@]}" g++-aarch64-linux-gnu qemu-user
build=$PWD/build-arm64
emulator=("$(command -v qemu-aarch64)" -p 16384)

# The ARM64 libraries are unpacked here, so that the system need not learn of a second architecture.
root=$build/root
if [[ ! -d $root ]]; then
  mkdir -p "$build/apt/lists/partial"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::Lists="$build/apt/lists"
    -o Dir::Cache="$build/apt" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  (cd "$build/apt" && "${apt[@]}" download libfmt-dev libfmt9 libgmock-dev libgtest-dev libpng-dev libspdlog-dev \
    libspdlog1.10 libturbojpeg0-dev zlib1g-dev)
  for package in "$build"/apt/*.deb; do dpkg-deb --extract "$package" "$root"; done
fi

cmake -S . -B "$build" --log-level=WARNING -DPIPS_TESTS=ON -DPIPS_WERROR=ON -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
  -DCMAKE_CROSSCOMPILING_EMULATOR="$(IFS=';' && echo "${emulator[*]}")" -DCMAKE_PREFIX_PATH="$root/usr" \
  -DCMAKE_CXX_FLAGS_RELEASE="${PIPS_ARM64_FLAGS:--O3 -DNDEBUG}" \
  -DCMAKE_EXE_LINKER_FLAGS="-static -L$root/usr/lib/aarch64-linux-gnu" -DPIPS_ORTOOLS_PREFIX=none \
  -DCMAKE_DISABLE_FIND_PACKAGE_{CURL,MPI,benchmark}=ON
rm -f "$build/pips"
cmake --build "$build" --parallel "$(nproc)" --target pips-tests pips-play-report

# The tests start pips from a shell, which cannot run it without the emulator.
mv "$build/pips" "$build/pips-arm64"
printf '#!/bin/bash\nexec %s %q "$@"\n' "${emulator[*]}" "$build/pips-arm64" >"$build/pips"
chmod +x "$build/pips"
# Left out: what needs the fetcher, which is not built, and the caps on memory, which the emulator would break.
ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" --tests-regex '\.' \
  --exclude-regex '^Fetch|^Examples.EveryCommandHasOne|^Limits.InputPast' "$@"
