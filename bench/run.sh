#!/usr/bin/env bash
# Runs the rows of rows.txt and prints a table: run.sh BUILD [--quick] [PATTERN...]. `make bench` calls it.
# A row's contestants take turns for ROUNDS rounds, and each one's median counts.
# With --quick, each runs once on a small input, which checks its result and measures nothing.
set -uo pipefail
export LC_ALL=C
build=$1
shift
quick=false rounds=${ROUNDS:-3}
if [ "${1-}" = --quick ]; then quick=true rounds=1 && shift; fi
patterns=("${@:-*}")
city=${CITY-}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# shellcheck source=bench/contestants.sh
. bench/contestants.sh

# Storeys of eight rows, each a floor with hills of 45 degrees on it.
write_hills() {
    awk -v side="$1" 'BEGIN {
        printf "type octile\nheight %d\nwidth %d\nmap\n", side, side
        split("................ ...../@@\\....... ..../@@@@\\...... @@@@@@@@@@@@@@@@", pattern, " ")
        for (kind = 1; kind <= 4; kind++) for (x = 0; x < side; x += 16) line[kind] = line[kind] pattern[kind]
        for (y = 0; y < side; y++) print line[y % 8 < 5 ? 1 : y % 8 - 3]
    }'
}

# Turns `map` from a row's word into a file.
find_map() {
    local kind=${map%-*} side=${map#*-}
    if $quick; then side=256; fi
    map=$work/$kind-$side.map
    [ -s "$map" ] || case $kind in
    blocks) program blocks "$side" >"$map" ;;
    hills) write_hills "$side" >"$map" ;;
    city) map=$(realpath "$city") ;;
    esac
}

median() { sort -g "$1" | awk '{ value[NR] = $1 } END { print (value[int((NR + 1) / 2)] + value[int(NR / 2) + 1]) / 2 }'; }

# Prints "median contestant" for each of its arguments, in their order.
race() {
    local round contestant
    for ((round = 0; round < rounds; round++)); do
        for contestant; do
            "${contestant%%:*}" "${contestant#*:}" </dev/null | tail -n 1 >>"$work/$row-$contestant" || return
        done
    done
    for contestant; do echo "$(median "$work/$row-$contestant") $contestant"; done
}

print_line() { printf '%-16s %12s %12s  %-18s %-15s %6s %6s  %s\n' "$@"; }

# Reads a race, and prints the rest of the row's line as tab-separated cells.
judge() {
    awk -v measure="$measure" -v floor="$floor" -v goal="$goal" -v unit="$unit" -v OFS='\t' '
        function meets(bound) { return measure == "speedup" ? ratio >= bound + 0 : ratio <= bound + 0 }
        function figure(value) { return sprintf(value < 100 ? "%.2f %s" : "%.0f %s", value, unit) }
        NR == 1 { ours = $1 }
        NR > 1 && (!rival || $1 < theirs) { theirs = $1; rival = $2 }
        END {
            ratio = measure == "speedup" ? theirs / ours : measure == "cost" ? ours / theirs : ours
            verdict = floor == "-" ? "-" : goal != "-" && meets(goal) ? "goal" : meets(floor) ? "floor" : "MISSED"
            words = rival ? sprintf(measure == "speedup" ? "%.2fx as fast" : "%.2fx the time", ratio) : "-"
            print figure(ours), rival ? figure(theirs) : "-", rival ? rival : "-", words, floor, goal, verdict
        }'
}

run_row() {
    local contestants results cells
    if [ "$map" = city ] && [ ! -f "$city" ]; then
        printf '%-14s skipped: give a Moving AI map as CITY=FILE\n' "$row"
        return
    fi
    count=$((count * ${SCALE:-1}))
    if $quick; then count=$((count > 1000 ? 1000 : 20)) ticks=30; fi
    IFS=, read -ra contestants <<<"$takt,${rivals#-}"
    if ! find_map || ! results=$(race "${contestants[@]}"); then
        printf '%-14s FAILED\n' "$row"
        return 1
    fi
    if $quick; then
        printf '%-14s ok\n' "$row"
    else
        IFS=$'\t' read -ra cells < <(judge <<<"$results")
        print_line "$row" "${cells[@]}"
    fi
}

is_chosen() {
    local pattern
    for pattern in "${patterns[@]}"; do
        # shellcheck disable=SC2053 # the pattern is a glob
        [[ $row != $pattern ]] || return 0
    done
    return 1
}

$quick || print_line row takt rival '' ratio floor goal meets
status=0 found=false
mapfile -t rows < <(grep -v '^#' bench/rows.txt)
for line in "${rows[@]}"; do
    read -r row map count ticks takt rivals measure floor goal unit <<<"$line"
    is_chosen || continue
    found=true
    run_row || status=1
done
$found || { echo "No row of bench/rows.txt matches ${patterns[*]}" >&2 && status=2; }
exit "$status"
