# shellcheck shell=bash
# The Debian packages behind each of ./dev's tasks, and `need`, which installs the missing ones.

packages_of() {
  case $1 in
    libraries) echo libfmt-dev libcli11-dev nlohmann-json3-dev \
      libpugixml-dev libyaml-cpp-dev libtomlplusplus-dev libzip-dev libinih-dev ;;
    tool) echo g++ cmake ninja-build "$(packages_of libraries)" ;;
    tests) echo clang python3 python3-yaml time groff-base zsh libgtest-dev librapidcheck-dev ;;
    fuzzers) echo clang libclang-rt-dev llvm python3 ;;
    benchmarks) echo git python3 time libbenchmark-dev librapidcheck-dev ;;
    linters) echo git clang-format clang-tidy shellcheck black flake8 mypy ;;
    prover) echo clang llvm llvm-dev libz3-dev python3 ;;
    mutation) echo lld qemu-user ;;
    languages) echo default-jdk-headless rustc fp-compiler golang-go nodejs kotlin mono-mcs \
      libmono-system-numerics4.0-cil pypy3 python3-numpy ;;
    browser) echo chromium ;;
    cross) echo g++-aarch64-linux-gnu qemu-user ;;
    packaging) echo git dpkg-dev file ;;
  esac
}

is_installed() {
  # These compilers often come from elsewhere, and any will do.
  case $1 in
    rustc) command -v rustc >/dev/null && return ;;
    default-jdk-headless) command -v javac >/dev/null && return ;;
    golang-go) command -v go >/dev/null && return ;;
    nodejs) command -v node >/dev/null && return ;;
    kotlin) command -v kotlinc >/dev/null && return ;;
    fp-compiler) command -v fpc >/dev/null && return ;;
  esac
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

need() {
  local group package answer wanted=() missing=() as_root=()
  for group in "$@"; do
    read -ra wanted <<<"${wanted[*]} $(packages_of "$group")"
  done
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    if [[ " ${missing[*]} " != *" $package "* ]] && ! is_installed "$package"; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} == 0)); then return; fi

  echo "Missing Debian packages: ${missing[*]}" >&2
  if [[ -t 0 && -t 2 ]]; then
    read -rp "Install them? [Y/n] " answer
    if [[ $answer == [Nn]* ]]; then exit 2; fi
  fi
  if ((EUID != 0)); then as_root=(sudo); fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
