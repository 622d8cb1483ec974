#!/bin/bash
# Makes the installer and the portable zip in build/package, from the built Windows programs.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build/windows/CMakeCache.txt")
output=$root/build/package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
stage=$work/skene-$version

quietly cmake --install "$root/build/windows" --component programs --prefix "$work"
mv "$work/bin" "$stage"
# The scripts that made the samples' models stay behind, and so does the editor's own state.
tar -C "$root" --exclude=tools --exclude=.skene -c projects docs README.md LICENSE | tar -C "$stage" -x

list_contents() {
    local folder name
    while IFS=: read -r folder name; do
        folder=${folder#./}
        printf '!insertmacro InstallFile "%s" "%s"\n' "${folder//\//\\}" "$name"
    done < <(find . -type f -printf '%h/:%f\n' | sort)
    for folder in projects/*; do
        printf '!insertmacro AddSample "%s"\n' "${folder#*/}"
    done
}

rm -rf "$output"
mkdir -p "$output"
(cd "$stage" && list_contents) >"$work/contents.nsh"
LC_ALL=C.UTF-8 quietly makensis -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DSTAGE="$stage" \
    -DCONTENTS="$work/contents.nsh" -DOUTPUT="$output/skene-$version-setup.exe" \
    "$root/installer/skene.nsi"
(cd "$work" && cmake -E tar cf "$output/skene-$version-portable.zip" --format=zip "skene-$version")
for file in "$output"/*; do
    say "wrote $file ($(du -h "$file" | cut -f1))"
done
