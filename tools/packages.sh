# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that each job needs. The other scripts source this file.

build_packages=(ca-certificates cmake g++ make libboost1.81-dev libcli11-dev libcurl4-openssl-dev libfmt-dev
  libpng-dev libspdlog-dev libturbojpeg0-dev nlohmann-json3-dev)
test_packages=("${build_packages[@]}" libbenchmark-dev libgmock-dev libgtest-dev)
fuzz_packages=("${test_packages[@]}" clang libclang-rt-dev)
lint_packages=("${fuzz_packages[@]}" clang-format clang-tidy git jq shellcheck)

# Installs those that are missing, through sudo unless this is root.
install_packages() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get, so it is up to you to install the likes of: $*" >&2
    return
  fi
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}
