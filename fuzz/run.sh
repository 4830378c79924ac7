#!/usr/bin/env bash
# run.sh BUILD SECONDS [TARGET...]: seeds each target from the project's own files, and fuzzes it.
# What it learns stays in BUILD/fuzz/corpus for the next run, and a failing input goes to BUILD/fuzz/findings.
set -euo pipefail
shopt -s globstar nullglob
top=$PWD takt=$(realpath "$1/takt") out=$(realpath "$1/fuzz") seconds=$2
shift 2
targets=("$@")
[ $# -gt 0 ] || targets=(scenario trace snapshot tiled-xml tiled-json ldtk movingai sheet api)

# The targets run here, beside the files that their seeds include and import.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r tests/fixtures/{tiled,ldtk}/* scenarios/levels/* scenarios/**/_*.yaml fuzz/corpus/{sheet,movingai}/* "$work"
cd "$work"
scenarios=("$top"/scenarios/**/[!_]*.yaml)

# Writes the seeds that are not in fuzz/corpus into the folder `seeds`.
make_seeds() {
    local i
    for i in "${!scenarios[@]}"; do
        case $1 in
        scenario) cp "${scenarios[i]}" "seeds/$i" ;;
        snapshot) "$takt" save "${scenarios[i]}" --tick 3 -o "seeds/$i" ;;
        trace)
            "$takt" trace "${scenarios[i]}" -o whole.trace
            { head -n 80 whole.trace && printf '\f' && head -n 80 whole.trace; } >"seeds/$i"
            ;;
        esac
    done >/dev/null 2>&1
    case $1 in
    scenario) cp ./_*.yaml seeds ;;
    tiled-xml) cp ./*.tmx ./*.tsx parts/*.{tsx,tx} seeds ;;
    tiled-json) cp ./*.tmj parts/*.{tsj,tj} seeds ;;
    ldtk) cp ./*.ldtk seeds ;;
    esac
    [ ! -d "$top/fuzz/corpus/$1" ] || cp "$top/fuzz/corpus/$1"/* seeds
}

status=0
TIMEFORMAT='%0U s of user and %0S s of system time'
for target in "${targets[@]}"; do
    rm -rf seeds
    mkdir -p seeds "$out/corpus/$target" "$out/findings"
    make_seeds "$target" || true
    how=(-max_total_time="$seconds" "$out/corpus/$target")
    [ "$seconds" != 0 ] || how=(-runs=0)
    log=$out/$target.log
    if { time TAKT_FUZZ_TARGET=$target "$out/takt-fuzz" -close_fd_mask=3 -timeout=60 -max_len=16384 \
        -artifact_prefix="$out/findings/$target-" "${how[@]}" seeds; } >"$log" 2>&1; then
        printf '%-10s %s, %s\n' "$target" "$(grep '^Done' "$log")" "$(tail -n 1 "$log")"
    else
        printf '%-10s FAILED\n%s\n' "$target" "$(grep -v '^#[0-9]' "$log" | tail -n 60)"
        status=1
    fi
done
exit "$status"
