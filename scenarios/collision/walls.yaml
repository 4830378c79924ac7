# A move ends flush at any speed, x goes before y, and on_hit decides what is left of the velocity.
ticks: 20
maps:
  room:
    rows: [".....#", ".....#", ".....#", "##.###", "......"]
    collision: { 1: solid }
classes:
  Mover: { body: { size: 8, layer: 2, mask: 1 } }
actors:
  bullet: { class: Mover, position: [0, 0], body: { velocity: [600000, 0] } }
  ball: { class: Mover, position: [40, 16], body: { velocity: [300, 0], on_hit: bounce } }
  skater: { class: Mover, position: [48, 38], body: { velocity: [60, 60], on_hit: keep } }
  plug: { class: Mover, position: [32, 20], body: { size: 16, velocity: [0, 120] } }
script:
  - at: 1
    expect: { actors.bullet.x: 72, actors.bullet.vx: 0 }
    expect_events: [{ event: tile_enter, actor: bullet, cell: [5, 0], side: right }]
  # Arriving flush is a contact, and not yet being blocked.
  - { at: 2, expect: { actors.skater.y: 40, actors.skater.grounded: true } }
  # The ball covers 5 a tick, and drops the last 3 of its seventh move.
  - { at: 7, expect: { actors.ball.x: 72, actors.ball.vx: -300 } }
  - { at: 8, expect_events: [{ event: tile_exit, actor: ball, side: right }] }
  # The skater crosses a seam, and the plug passes a gap of just its size.
  - { at: 20, expect: { actors.skater.x: 68, actors.skater.vy: 60, actors.plug.y: 60, actors.ball.x: 7 } }
