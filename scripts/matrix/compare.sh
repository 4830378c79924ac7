#!/usr/bin/env bash
# Replays scenarios on each contestant and compares every tick's hash with the command's: compare.sh TAKT PATH...
# Standard input has a line for each contestant: its target, its code path, and the command that runs replay.c.
# Each one then resumes from the snapshots that the one before it wrote midway. `make matrix` calls it.
set -uo pipefail
takt=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cores=$(getconf _NPROCESSORS_ONLN)
readonly NO_SUCH_PATH=77

mapfile -t scenarios < <(find "$@" -type f \( -name '*.yaml' -o -name '*.yml' \) ! -name '_*' | sort)
[ ${#scenarios[@]} -gt 0 ] || { echo "No scenario found in $*" >&2 && exit 2; }

# Scenario number $1 as a snapshot of tick 0, and its ticks and hashes.
record() {
    "$takt" save "${scenarios[$1]}" -o "$work/$1.start" >/dev/null &&
        "$takt" trace --trace hashes "${scenarios[$1]}" | awk '$1 == "tick" { print $2, $3 }' >"$work/$1.hashes"
}

# Compares a replay, on standard input, with scenario number $1 from tick $2 on.
compare() {
    local difference
    difference=$(diff <(tail -n "+$(($2 + 1))" "$work/$1.hashes") -) && return
    echo "${scenarios[$1]}: $3 differs at tick $(awk '/^[<>]/ { print $2; exit }' <<<"$difference")"
    return 1
}

# Scenario number $1 on every contestant, and then round the ring of their snapshots.
check() {
    local last middle contestant target path command writer
    record "$1" || return
    last=$(tail -n 1 "$work/$1.hashes" | cut -d' ' -f1) middle=$((last / 2))
    for contestant in "${contestants[@]}"; do
        read -r target path command <<<"$contestant"
        $command "$path" "$work/$1.start" "$last" "$work/$1.$target-$path" | compare "$1" 0 "$target $path" || return
    done
    writer=$target-$path
    for contestant in "${contestants[@]}"; do
        read -r target path command <<<"$contestant"
        $command "$path" "$work/$1.$writer" "$last" | compare "$1" "$middle" "$target $path after $writer" || return
        writer=$target-$path
    done
    echo "$last" >"$work/$1.passed"
}

contestants=()
record 0 || exit
while read -r target path command; do
    $command "$path" "$work/0.start" 0 </dev/null >/dev/null
    if [ $? = $NO_SUCH_PATH ]; then
        printf '  %-9s %-10s skipped: this processor lacks it\n' "$target" "$path"
    else
        printf '  %-9s %s\n' "$target" "$path"
        contestants+=("$target $path $command")
    fi
done

for number in "${!scenarios[@]}"; do
    [ "$number" -lt "$cores" ] || wait -n
    check "$number" &
done
wait

find "$work" -name '*.passed' -exec cat {} + | awk -v all=${#scenarios[@]} -v runs=${#contestants[@]} '
    { ticks += $1 }
    END { printf "%d of %d scenarios (%d ticks) agree on all %d.\n", NR, all, ticks, runs; exit NR != all }'
