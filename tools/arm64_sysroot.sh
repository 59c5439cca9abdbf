#!/usr/bin/env bash
# Unpacks Debian's arm64 builds of the tool's libraries in build/arm64, for the aarch64 preset.
# Installing them would remove the native libyaml-cpp-dev.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rm -rf build/arm64
mkdir -p "$scratch"/{lists,archives}/partial build/arm64
touch "$scratch/status"
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
  -o Dir::State="$scratch" -o Dir::State::status="$scratch/status" -o Dir::Cache="$scratch")

read -ra libraries <<<"$(packages_of libraries)"
"${apt[@]}" update
"${apt[@]}" install --yes --download-only --no-install-recommends "${libraries[@]}"
# The cross compiler brings the C library's headers, and those of two versions do not mix.
rm -f "$scratch"/archives/libc6-dev_*.deb
for archive in "$scratch"/archives/*.deb; do
  dpkg-deb --extract "$archive" build/arm64
done
