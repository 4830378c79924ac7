#!/usr/bin/env bash
# Plays Tile trail with real key presses on a display of its own, and so makes a recording and its golden.
#   record.sh GAME RECORDING [SCREENSHOT.png]      as in: record.sh build/examples/trail /tmp/walk.yaml
# It prints the game's last tick and hash. It needs xvfb, xauth and xdotool; and x11-apps and netpbm for a screenshot.
set -euo pipefail
[ $# -ge 2 ] || { echo "usage: record.sh GAME RECORDING [SCREENSHOT.png]" >&2 && exit 2; }
[ -n "${ON_OWN_DISPLAY:-}" ] || ON_OWN_DISPLAY=1 exec xvfb-run --auto-servernum -s '-screen 0 960x720x24' bash "$0" "$@"
recording=$2

SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
    "$1" "$(dirname "$0")/../../scenarios/_tile_trail.yaml" "$recording" &
game=$!
trap 'kill "$game" 2>/dev/null || true' EXIT

tick() { awk '/^ticks:/ { print $2 }' "$recording"; }

# Waits by the game's ticks, which the recording shows, so that a slow machine walks as far as a fast one.
let_pass() {
    local until=$(($(tick) + $1))
    while [ "$(tick)" -lt "$until" ]; do
        kill -0 "$game"
        sleep 0.02
    done
}

walk() {
    xdotool keydown "$1"
    let_pass "$2"
    xdotool keyup "$1"
}

tap() {
    xdotool key "$1"
    let_pass 5
}

timeout 60 xdotool search --sync --onlyvisible --name 'Tile trail' windowfocus --sync
let_pass 5
walk Right 140 # over the pond, and up to the boulder
tap space      # which goes
walk Right 30
tap e
walk Up 12
tap c
[ $# -lt 3 ] || xwd -root -silent | xwdtopnm -quiet | pnmtopng >"$3"
xdotool key Escape
wait "$game"
