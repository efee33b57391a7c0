# shellcheck shell=bash disable=SC2154
# The libraries that a build for another system needs. Source setup.sh first.

# Unpacks Debian's source packages in build/cross/sources, with package lists of its own so that the system's stay as
# they are.
fetch_sources() {
  local folder=$root/build/cross/sources
  [[ -e $folder/complete ]] && return
  install_packages dpkg-dev
  rm -rf "$folder"
  mkdir -p "$folder/apt/lists/partial" "$folder/apt/parts"
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' 'Component: main' |
    sort -u >"$folder/apt/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o "Dir::Etc::SourceParts=$folder/apt/parts"
    -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update || say "Some lists of sources could not be fetched; trying those that were."
  (cd "$folder" && "${apt[@]}" source utf8proc cmark) || return
  touch "$folder/complete"
} </dev/null >&2

# cross_prefix NAME CMAKE_COMMAND...: fills build/cross/NAME with utf8proc and cmark, as configured by that command, and
# with the libraries that are only headers. Give it to CMake as CMAKE_FIND_ROOT_PATH.
cross_prefix() {
  local prefix=$root/build/cross/$1 name
  shift
  [[ -e $prefix/complete ]] && return
  fetch_sources || return
  rm -rf "$prefix"
  for name in utf8proc cmark; do
    "$@" --log-level=WARNING --no-warn-unused-cli -Wno-dev -G Ninja -S "$root/build/cross/sources/$name"-*/ \
      -B "$prefix/build/$name" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
      -DBUILD_SHARED_LIBS=OFF -DCMARK_SHARED=OFF -DCMARK_TESTS=OFF || return
    cmake --build "$prefix/build/$name" --target install >/dev/null || return
  done
  for name in boost CLI fmt nlohmann tao xxhash.h; do ln -s "/usr/include/$name" "$prefix/include/"; done
  touch "$prefix/complete"
} </dev/null >&2
