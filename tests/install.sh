#!/usr/bin/env bash
# Uses pips as a stranger would, outside the checkout: installed from build/, unpacked from its Debian package, and as
# a library through find_package and FetchContent, with g++ and clang. FetchContent gets the last commit.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/packages.sh

install_packages "${build_packages[@]}" clang dpkg-dev file git groff-base
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# try_programs PREFIX
try_programs() {
  local pips=$1/bin/pips example=$1/share/doc/pips/docs/examples/small.pips built
  "$pips" solve
  "$pips" report "$example" -o report.html
  grep -q '</html>' report.html
  rm report.html
  for built in z3 cpsat; do
    [[ ! -e $root/build/pips-$built ]] || diff <("$pips" count "$example" --backend "$built") <("$pips" count "$example")
  done
  [[ -x $1/libexec/pips/pips-fetch && -s $1/share/bash-completion/completions/pips.bash ]]
  groff -man -ww -z "$1/share/man/man1/pips.1" 2>&1 | diff - /dev/null
}

# try_library COMPILER CMAKE_OPTION...
try_library() {
  CXX=$1 CXXFLAGS='-Wall -Wextra -Werror' cmake -S "$root/tests/consumer" -B consumer --log-level=WARNING "${@:2}"
  cmake --build consumer --parallel "$(nproc)"
  { consumer/puzzle && consumer/coins && consumer/tour; } | diff - "$root/tests/consumer/expected.txt"
  rm -rf consumer
}

cmake --install "$root/build" --prefix "$scratch/installed" >/dev/null
try_programs "$scratch/installed"
try_library g++ -DCMAKE_PREFIX_PATH="$scratch/installed"

# Without CMake, as the manual has it. The headers need no other library's, and lie in one folder.
[[ $(ls installed/include) == pips ]]
grep -rE '#include <(boost|fmt|nlohmann)' installed/include && exit 1
g++ -std=c++20 -I installed/include "$root/tests/consumer/tour.cpp" -L installed/lib -lpips -lpng -lturbojpeg -pthread -o tour
./tour >/dev/null

cpack --config "$root/build/CPackConfig.cmake" -B "$scratch/package"
dpkg-deb --field package/pips_*.deb Package Version Depends
dpkg-deb --extract package/pips_*.deb unpacked
try_programs "$scratch/unpacked/usr"
try_library clang++ -DCMAKE_PREFIX_PATH="$scratch/unpacked/usr"

try_library clang++ -DPIPS_REPOSITORY="file://$root" -DPIPS_COMMIT="$(git -C "$root" rev-parse HEAD)"
echo "The installed programs and the library work."
