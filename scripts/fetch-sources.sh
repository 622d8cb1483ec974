#!/bin/bash
# Unpacks the Debian source packages of the libraries that we compile ourselves into
# $cache/sources/NAME. It uses the system's own mirror, and changes none of apt's settings.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

# Trixie's meshoptimizer is also where cgltf.h comes from.
packages=({assimp,bullet,check,cjson,libogg,libvorbis,lua5.4,speex,zlib}/bookworm
    {enet,meshoptimizer,openal-soft}/trixie)
sources=$cache/sources

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands these fields, not the shell.
    apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
        awk '!found && $1 ~ /^(bookworm|stable|oldstable)$/ && $2 == "main" { print $3; found = 1 }'
}

private_apt() {
    apt-get -oDir::Etc::SourceList="$work/sources.list" -oDir::Etc::SourceParts=/dev/null \
        -oDir::State::Lists="$work/lists" -oDir::Cache::pkgcache= -oDir::Cache::srcpkgcache= "$@"
}

prepare_apt() {
    local mirror suite keys=/usr/share/keyrings/debian-archive-keyring.gpg
    mirror=$(debian_mirror)
    [[ $mirror ]] || die "apt knows no Debian 12 mirror"
    for suite in bookworm trixie; do
        echo "deb-src [signed-by=$keys] $mirror $suite main"
    done >"$work/sources.list"
    mkdir -p "$work/lists/partial"
    quietly private_apt update
}

fetch() {
    local name=${1%/*}
    mkdir "$work/$name"
    (cd "$work/$name" && quietly private_apt source "$1")
    if [[ $name == lua5.4 ]]; then
        # Debian's luaconf.h needs a header that only its own packaging generates.
        tar -xf "$work/$name"/*.orig.tar.gz -O --wildcards '*/src/luaconf.h' >"$work/luaconf.h"
        cp "$work/luaconf.h" "$work/$name"/*/src/
    fi
    mv "$work/$name"/*/ "$sources/$name"
}

missing=()
for package in "${packages[@]}"; do
    [[ -d $sources/${package%/*} ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

say "fetching Debian's sources: ${missing[*]}"
mkdir -p "$sources"
work=$(mktemp -d "$cache/fetch.XXXXXX")
trap 'rm -rf "$work"' EXIT
prepare_apt
for package in "${missing[@]}"; do
    fetch "$package"
done
