# What the page loads, once `takt save` has written it: Tile trail at its start, with no inputs.
include: [../../scenarios/_tile_trail.yaml]
ticks: 1
