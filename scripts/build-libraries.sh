#!/bin/bash
# Builds static third-party libraries into $cache/linux and $cache/windows, once.
# Linux gets its own copies because loading Debian's shared ones would double the time that
# `skene check` takes.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

sources=$cache/sources
importers=(COLLADA OBJ FBX MD5)

# install_project PLATFORM SOURCE_FOLDER [CMAKE_OPTION...]
install_project() {
    local platform=$1 source=$2 options=()
    shift 2
    [[ $platform == windows ]] && options+=(--toolchain "$root/cmake/mingw-w64.cmake")
    rm -rf "$work/build"
    quietly cmake -G Ninja -S "$source" -B "$work/build" "${options[@]}" "$@" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$cache/$platform" \
        -DCMAKE_INSTALL_LIBDIR=lib
    quietly cmake --build "$work/build" --parallel "$(nproc)" --target install
}

build_basics() {
    install_project "$1" "$root/cmake/libraries" -DSOURCES="$sources"
}

build_bullet() {
    install_project "$1" "$root/cmake/libraries/bullet" -DSOURCES="$sources"
}

build_enet() {
    install_project "$1" "$root/cmake/libraries/enet" -DSOURCES="$sources"
}

build_codecs() {
    install_project "$1" "$root/cmake/libraries/codecs" -DSOURCES="$sources"
}

# A DLL, as its licence asks, that needs no other of the compiler's. Linux uses Debian's package.
build_openal() {
    [[ $1 == windows ]] || return 0
    install_project "$1" "$sources/openal-soft" -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DCMAKE_SHARED_LINKER_FLAGS=-s -DALSOFT_STATIC_{LIBGCC,STDCXX,WINPTHREAD}=ON \
        -DALSOFT_{UTILS,EXAMPLES,EAX,BUILD_IMPORT_LIB,UPDATE_BUILD_VERSION}=OFF \
        -DALSOFT_INSTALL_{CONFIG,HRTF_DATA,AMBDEC_PRESETS}=OFF \
        -DALSOFT_BACKEND_{PIPEWIRE,PULSEAUDIO,JACK,PORTAUDIO}=OFF
}

# Linux uses Debian's own package.
build_check() {
    [[ $1 == windows ]] || return 0
    install_project "$1" "$sources/check" -DBUILD_TESTING=OFF
}

# Debian strips the libraries that assimp bundles; a static build needs them back.
restore_assimp_contrib() {
    local tree=$1
    quietly patch -d "$tree" -R -p1 -i debian/patches/use-system-libdraco.patch
    mkdir -p "$tree"/contrib/{unzip,stb}
    cp "$sources"/zlib/contrib/minizip/{ioapi.c,ioapi.h,unzip.c,unzip.h,crypt.h} "$tree/contrib/unzip"
    touch "$tree/contrib/unzip/crypt.c"
    cp /usr/include/stb/stb_image.h "$tree/contrib/stb"
    cp -rL /usr/include/utf8.h /usr/include/utf8 "$tree/contrib"
}

build_assimp() {
    local tree=$work/assimp importer options=() flags="-O1 -DNDEBUG -ffp-contract=off"
    if [[ ! -d $tree ]]; then
        cp -r "$sources/assimp" "$tree"
        restore_assimp_contrib "$tree"
    fi
    for importer in "${importers[@]}"; do
        options+=("-DASSIMP_BUILD_${importer}_IMPORTER=ON")
    done
    install_project "$1" "$tree" "${options[@]}" \
        -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags" \
        -DBUILD_SHARED_LIBS=OFF -DASSIMP_NO_EXPORT=ON -DASSIMP_BUILD_TESTS=OFF \
        -DASSIMP_BUILD_ASSIMP_TOOLS=OFF -DASSIMP_WARNINGS_AS_ERRORS=OFF -DASSIMP_BUILD_ZLIB=OFF \
        -DASSIMP_BUILD_MINIZIP=ON -DASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT=OFF
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A stamp holds the recipe's number. Raise the number when a recipe changes.
for recipe in basics.1 check.1 assimp.1 bullet.1 enet.1 codecs.1 openal.1; do
    for platform in windows linux; do
        stamp=$cache/$platform/.built-$recipe
        [[ -e $stamp ]] && continue
        say "building ${recipe%.*} for $platform (once)"
        "build_${recipe%.*}" "$platform"
        touch "$stamp"
    done
done
