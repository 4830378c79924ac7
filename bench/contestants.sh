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
# Replacing a large trace of an earlier contestant would count too.
trace() {
    rm -f "$work/out.trace"
    made "$build/takt" && milliseconds "$build/takt" trace "$(crowd_scenario "$1")" -o "$work/out.trace"
}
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

# Start-up: `count` calls on a scenario with nothing in it, or as many of a program that does nothing.
repeated() { seq "$count" | milliseconds xargs -I CALL "$@"; }
tiny_calls() {
    echo '{ ticks: 1, trace: none, always: { tick: { max: 1 } } }' >"$work/tiny.yaml"
    made "$build/takt" && repeated "$build/takt" run "$work/tiny.yaml"
}
idle_calls() { repeated true; }

# The other commands, on `crowd`.
verify() { made "$build/takt" && milliseconds "$build/takt" verify "$(crowd_scenario hashes)"; }
view() {
    made "$build/takt" && milliseconds "$build/takt" view "$(crowd_scenario full)" -o "$work/out.html" &&
        [ -s "$work/out.html" ]
}
diff_traces() {
    trace full >/dev/null && cp "$work/out.trace" "$work/other.trace" &&
        milliseconds "$build/takt" diff "$work/out.trace" "$work/other.trace"
}

# Writes that job of jobs.awk, once, and prints the path of its scenario.
job_scenario() {
    local folder=$work/$row-$count
    if [ ! -d "$folder" ]; then
        mkdir "$folder"
        awk -v job="$1" -v count="$count" -v ticks="$ticks" -v folder="$folder" -f bench/jobs.awk /dev/null
    fi
    echo "$folder/job.yaml"
}

job() { made "$build/takt" && milliseconds "$build/takt" run "$(job_scenario "$1")"; }
saved() {
    made "$build/takt" && "$build/takt" save "$(job_scenario "$1")" -o "$work/saved" >/dev/null &&
        program portable "$work/saved"
}

# Ten times the figure for a tenth of the count: what the whole would take if it grew only with its job.
tenfold() { count=$((count / 10)) "$@" | awk '{ print $1 * 10 }'; }
tenths() { tenfold job "$1"; }
saved_tenths() { tenfold saved "$1"; }
