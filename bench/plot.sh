#!/usr/bin/env bash
# Times `crowd` against map size and against body count, and draws both: plot.sh BUILD > FILE.svg. `make plot` calls it.
# The figures, and the most bodies that still hold 60 ticks a second, go to standard error.
set -euo pipefail
export LC_ALL=C
build=$1 work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# shellcheck source=bench/contestants.sh
. bench/contestants.sh

middle_of_three() { for _ in 1 2 3; do "$@"; done | sort -g | sed -n 2p; }

# Prints "panel x takt cell_loop". Each run is of some 40 million body-ticks, and no fewer than 60 ticks.
measure() {
    local panel=$1 x=$2 side=$3
    count=$4 map=$work/$side.map ticks=$((40000000 / $4 > 60 ? 40000000 / $4 : 60))
    [ -s "$map" ] || program blocks "$side" >"$map"
    echo "$panel $x $(middle_of_three bodies crowd) $(middle_of_three cell_loop crowd)"
}

{
    for side in 256 1024 4096 16384; do measure 0 "$side" "$side" 100000; done
    for bodies in 100 1000 10000 100000 1000000 3000000; do measure 1 "$bodies" 4096 "$bodies"; done
} | tee "$work/figures" >&2
awk 'END { printf "60 ticks a second hold about %.1f million bodies\n", 1e3 / 60 / $3 }' "$work/figures" >&2
awk -f bench/plot.awk "$work/figures"
