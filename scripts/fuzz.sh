#!/bin/bash
# fuzz.sh SECONDS [TARGET...]: runs each built fuzzer for that much CPU time, and prints a line of
# figures for it. The corpus is kept, so each run goes on from the last.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

seconds=$1
shift
work=$root/build/fuzz
(($#)) || set -- "$root"/tests/fuzz/*.c

# Most targets write each input to a file, which is quickest in memory.
scratch=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fuzz() {
    local name=$1 log=$work/logs/$1.log outcome="no finding" TIMEFORMAT='cpu: %U %S'
    mkdir -p "$work"/{logs,findings,"corpus/$name"}
    {
        time (
            ulimit -S -t "$seconds"
            TMPDIR=$scratch "$work/bin/fuzz/$name" "$work/corpus/$name" -reload=0 \
                -print_final_stats=1 -print_funcs=0 -artifact_prefix="$work/findings/$name-"
        )
    } >"$log" 2>&1 || outcome="FINDING, see $log"
    awk -v name="$name" -v outcome="$outcome" '
        /^cpu: / { cpu = $2 + $3 }
        /^stat::number_of_executed_units/ { runs = $2 }
        /^#[0-9]+\t/ && $3 == "cov:" { edges = $4 }
        END { printf "%-16s %4.0f s of CPU %10d inputs %6d edges  %s\n", name, cpu, runs, edges, outcome }
    ' "$log"
    [[ $outcome == "no finding" ]]
}

status=0
for target in "$@"; do
    fuzz "$(basename "$target" .c)" || status=1
done
exit "$status"
