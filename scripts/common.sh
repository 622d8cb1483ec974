# Shared by ./dev and the scripts beside this one. Sourced, not run.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Third-party sources and builds live outside the checkout, so every clone shares them.
# cmake/Dependencies.cmake names the same folder.
cache=${SKENE_CACHE:-$HOME/.cache/skene}
export root cache SKENE_CACHE=$cache

say() {
    echo "dev: $*" >&2
}

die() {
    say "error: $*"
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Runs a command silently, and shows the end of its output if it fails.
quietly() {
    local log status=0
    log=$(mktemp)
    "$@" >"$log" 2>&1 </dev/null || status=$?
    ((status == 0)) || tail -n 40 "$log" >&2
    rm -f "$log"
    return "$status"
}
