# shellcheck shell=bash
# Sourced by the other scripts: where the project is, which Debian packages it needs, and how to build it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

program_packages=(g++ cmake ninja-build libhwy-dev libcli11-dev libfmt-dev nlohmann-json3-dev zlib1g-dev
  libjs-chart.js)
# shellcheck disable=SC2034
test_packages=("${program_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev python3 libopenmpi-dev openmpi-bin)

say() { echo "$*" >&2; }

# Installs those of the named packages that are missing. Without apt it names them and lets the build try.
need() {
  if ! command -v apt-get >/dev/null; then
    say "There is no apt here. Install your system's equivalents of these Debian packages: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { say "Run this as root, then try again: apt-get install ${missing[*]}"; exit 4; }
    as_root=(sudo)
  fi
  say "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Installs what the pages' tests and linters need. A Node.js from elsewhere is used as it is.
need_node_modules() {
  command -v npm >/dev/null || need nodejs npm
  local installed=$root/node_modules/.package-lock.json
  [[ -e $installed && ! $root/package-lock.json -nt $installed ]] ||
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund </dev/null >&2)
}

need_browser() {
  [[ -n ${NQUEENS_CHROMIUM:-} ]] || need chromium fonts-dejavu-core
  need_node_modules
}

# configure PRESET [CMAKE OPTION...]
configure() { cmake -S "$root" --log-level=WARNING --preset "$@" </dev/null >/dev/null; }

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  cmake --build "$root/build/$preset" -j "$cores" --target "${@:-all}" </dev/null >&2
}

# Prints the project's files that match any of the patterns, each ended by a zero byte.
sources() {
  local pattern tests=()
  for pattern in "$@"; do tests+=(-o -name "$pattern"); done
  (cd "$root" && find . \( -name build -o -name node_modules -o -name .git \) -prune -o -type f \( "${tests[@]:1}" \) -print0 | sort -z)
}
