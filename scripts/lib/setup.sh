# shellcheck shell=bash
# What the scripts share: the packages that the project needs, how to get them, and how to build.
# Everything here writes to standard error and leaves standard input alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# The names are Debian's and Ubuntu's.
# shellcheck disable=SC2034
{
  build_packages=(g++ cmake ninja-build tao-pegtl-dev nlohmann-json3-dev libfmt-dev libcli11-dev libboost-dev
    libutf8proc-dev libedit-dev libcmark-dev liburiparser-dev libxxhash-dev z3 ccache)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3 cvc5 git dpkg-dev file time
    pre-commit)
  bench_packages=(libbenchmark-dev time python3)
  lint_packages=(clang clang-format clang-tidy libclang-rt-dev shellcheck python3 flake8 mypy
    g++-mingw-w64-x86-64-posix emscripten)
  sanitizer_packages=(clang libclang-rt-dev mold)
}

say() { printf '%s\n' "$*" >&2; }

# install_packages NAME...: installs those that are missing. Without apt it names them, and the build will tell.
install_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    say "This is not Debian or Ubuntu, so nothing is installed. If the next step fails, get your system's form of:"
    say "  $*"
    return
  fi
  local name missing=() as_root=()
  for name in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null | grep -x installed >/dev/null || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Some packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
      return 2
    fi
    as_root=(sudo)
  fi
  say "Installing${as_root:+, with sudo}: ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One stale source fails the update, though the packages may well be there.
  "${apt[@]}" update </dev/null >&2 || say "Some package lists could not be fetched; trying those that were."
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# configure PRESET [OPTION...]
configure() { (cd "$root" && cmake --log-level=WARNING --preset "$@") </dev/null >&2; }

# build PRESET [TARGET...]
build() {
  local folder=$root/build/$1
  shift
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" --target "${@:-all}" </dev/null >&2
}

# run_tests PRESET [CTEST_OPTION...]
run_tests() { (cd "$root" && ctest --parallel "$(cores)" --preset "$@") </dev/null; }
