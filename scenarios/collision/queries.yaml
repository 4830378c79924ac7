# A guard shoots the first thing in its sights once a thief steps out from behind a pillar.
ticks: 30
sheets: { ground: { frames: 3, names: { wall: 1, water: 2 } } }
maps:
  hall:
    sheet: ground
    rows: ["2.#....", "......#"]
    collision: { wall: solid, water: trigger }
actors:
  guard: { position: [4, 20], body: { size: 8 } }
  thief: { position: [52, 0], body: { size: 8, velocity: [0, 60] } }
  frog: { position: [4, 4], body: { size: 4 } }
vars: { range: 0 }
rules:
  - when: { event: tick }
    if: { actors.guard.ray.actor.200.0: thief }
    do:
      - set: { vars.range: $(actors.guard.ray.distance.200.0) }
      - destroy: $(actors.guard.ray.actor.200.0)
script:
  - at: 0
    expect:
      actors.guard.sees.thief: false
      actors.guard.ray_to.cell.thief: [2, 0]
      actors.guard.ray_to.normal.thief: [-1, 0]
      actors.guard.ray.map.200.0: hall
      actors.guard.ray.point.200.0: [96, 24]
      actors.guard.ray.actor.-2.-30: frog
      actors.frog.overlap.cell: [0, 0]
      point.actor.5.5: frog
      point.count.5.5: 2
  # The line between their centres clears the pillar's corner at (48, 16) once the thief's y is past 10.4.
  - { at: 10, expect: { actors.guard.sees.thief: false } }
  - { at: 11, expect: { actors.guard.sees.thief: true } }
  # At 16 the thief's bottom edge touches the guard's line, and the next tick's rule sees that.
  - { at: 16, expect: { actors.thief.alive: true } }
  - { at: 17, expect: { actors.thief.alive: false, vars.range: 44, actors.guard.sees.thief: null } }
