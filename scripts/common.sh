# shellcheck shell=bash
# Shared by the scripts here. Set-up talks on standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
  printf '%s\n' "$*" >&2
}

fail() {
  say "$*"
  exit 2
}

# available PACKAGE...: prints those that this release has.
available() {
  (($# == 0)) || apt-cache show "$@" 2>/dev/null | sed -n 's/^Package: //p' | sort -u
}

# install_packages LIST...: installs what is missing from the named lists in scripts/packages.
install_packages() {
  local wanted installed name missing=() optional=() as_root=()
  mapfile -t wanted < <(cd "$root/scripts/packages" && grep -hv '^\(#\|$\)' "$@")
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian or Ubuntu. If the build fails, install the equivalents of: ${wanted[*]%\?}"
    return
  fi
  installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]%\?}" 2>/dev/null || true)$'\n'
  for name in "${wanted[@]}"; do
    [[ $installed != *$'\n'"installed ${name%\?}"$'\n'* ]] || continue
    if [[ $name == *\? ]]; then optional+=("${name%\?}"); else missing+=("$name"); fi
  done
  ((${#missing[@]} > 0)) || [[ $(available "${optional[@]}") ]] || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "These packages are missing. Install them as root: ${missing[*]}"
    as_root=(sudo)
  fi
  say "Some packages are missing. Updating the package lists with ${as_root[*]:+sudo }apt-get."
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update >&2 </dev/null || say "Some package lists could not be updated; going on with the others."
  mapfile -t -O "${#missing[@]}" missing < <(available "${optional[@]}")
  say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure FOLDER [CMAKE_OPTION...]: a new folder gets Ninja and ccache where they are installed.
configure() {
  local folder=$root/$1 first_time=()
  shift
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    if command -v ninja >/dev/null; then first_time+=(-G Ninja); fi
    if command -v ccache >/dev/null; then first_time+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  fi
  cmake -S "$root" -B "$folder" --log-level=WARNING "${first_time[@]}" "$@" >&2
}

# build FOLDER [TARGET]: says nothing when there is nothing to do.
build() {
  cmake --build "$root/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" ${2:+--target "$2"} </dev/null |
    sed -u '/^ninja: no work to do/d; /Built target/d' >&2
}
