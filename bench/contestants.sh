# shellcheck shell=bash disable=SC2154 # run.sh sets build, work, map, count and ticks
# The contestants that rows.txt names. Each makes what it needs, runs once, and prints one figure, where less is better.
# It fails if its run gave a wrong result.

# Programs are built when first needed, so a single row does not need the peers.
made() {
    local stamp=$work/made-${1//\//-}
    [ -e "$stamp" ] || { ${MAKE:-make} --silent BUILD="$build" "$1" >&2 && touch "$stamp"; }
}

program() {
    local name=$1
    shift
    made "$build/bench/$name" && "$build/bench/$name" "$@"
}

# Nanoseconds for each body and tick, or each ray.
bodies() { program bodies "$1" "$map" "$count" "$ticks"; }
shared() { LD_LIBRARY_PATH=$build program bodies-shared "$1" "$map" "$count" "$ticks"; }
avx2() { TAKT_SIMD=avx2 bodies "$1"; }
scalar() { TAKT_SIMD=scalar bodies "$1"; }
animation() { program animation animated - "$count" "$ticks"; }
feature() { program features "$1" - "$count" "$ticks"; }
rays() { program rays rays "$map" "$count" "$ticks"; }
copy() { program copy copy - "$count" "$ticks"; }
cell_loop() { program cell_loop "$map" "$count" "$ticks" "$1"; }

wasm() {
    made cross/wasm32/bench/bodies &&
        node --no-warnings scripts/wasi.mjs "$build/cross/wasm32/bench/bodies" "$1" "$map" "$count" "$ticks"
}

# The worst of Tiled's encodings: 1 for its time against that of the libraries alone, 2 for its growth.
import() {
    [ -s "$work/import" ] || program import "$count" >"$work/import" || return
    tail -n 1 "$work/import" | cut -d' ' -f"$1"
}

# The peers are slow enough to be timed over a tenth of the ticks.
peer() { program "$1" "$2" "$map" "$count" $(((ticks + 9) / 10)); }
chipmunk() { peer chipmunk "$1"; }
box2d() { peer box2d "$1"; }

# Whole processes, loading included.
milliseconds() { program outside "$@" | cut -d' ' -f1; }
megabytes() { program outside "$@" | cut -d' ' -f2; }

# Writes `crowd` as a scenario with that kind of trace, and prints its path.
crowd_scenario() {
    local file=$work/scenarios/$row-$1.yaml
    mkdir -p "$work/scenarios"
    cat >"$file" <<YAML
ticks: $ticks
trace: $1
import: "$map"
maps: { grid: { outside: solid } }
crowds:
  walkers: { count: $count, map: grid, speed: 120, body: { size: 12, on_hit: bounce, layer: 2, mask: 1 } }
always: { actors.walkers_0.stuck: false }
YAML
    echo "$file"
}

cell_loop_process() {
    made "$build/bench/cell_loop" && milliseconds "$build/bench/cell_loop" "$map" "$count" "$ticks" crowd
}
trace() { made "$build/takt" && milliseconds "$build/takt" trace "$(crowd_scenario "$1")" -o "$work/out.trace"; }
peak_memory() { made "$build/takt" && megabytes "$build/takt" trace "$(crowd_scenario hashes)"; }

run_golden() {
    local scenario
    scenario=$(crowd_scenario full)
    made "$build/takt" && "$build/takt" run --update "$scenario" >/dev/null && milliseconds "$build/takt" run "$scenario"
}

# Writes `count` small scenarios and their goldens, once.
small_scenarios() {
    local i
    [ ! -d "$work/small" ] || return 0
    mkdir -p "$work/small/scenarios"
    for ((i = 1; i <= count; i++)); do
        cat >"$work/small/scenarios/$i.yaml" <<YAML
ticks: $ticks
maps: { room: { rows: ["######", "#....#", "#....#", "######"], collision: { 1: solid } } }
actors: { ball: { position: [20, 20], body: { size: 12, velocity: [$i, 45], on_hit: bounce } } }
YAML
    done
    made "$build/takt" && "$build/takt" run --update "$work/small/scenarios" >/dev/null
}

one_call() { small_scenarios && milliseconds "$build/takt" run "$work/small/scenarios"; }
separate_calls() {
    small_scenarios && printf '%s\0' "$work"/small/scenarios/*.yaml | milliseconds xargs -0 -n 1 "$build/takt" run
}
