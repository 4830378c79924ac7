# A ferry carries, a ram pushes and then crushes, and one-way ground holds only from above.
ticks: 60
world: { gravity: [0, 600] }
maps:
  dock:
    rows: ["........22", "...#......", "##########"]
    collision: { 1: solid, 2: one_way }
classes:
  Crate: { body: { size: 8 } }
actors:
  ferry: { position: [0, -40], body: { kind: kinematic, size: [32, 8], velocity: [90, -30] } }
  passenger: { class: Crate, position: [4, -48] }
  ram: { position: [0, 24], body: { kind: kinematic, size: [16, 8], velocity: [120, 0] } }
  victim: { class: Crate, position: [20, 24] }
  jumper: { class: Crate, position: [132, 24], body: { velocity: [0, -240] } }
rules:
  - when: { event: tick }
    if: { actors.victim.stuck: true }
    do: [{ set: { actors.ram.vx: 0 } }, { emit: crushed }]
script:
  - { at: 12, expect: { actors.victim.x: 40, actors.victim.stuck: false } }
  - { at: 13, expect: { actors.victim.x: 40, actors.victim.stuck: true } }
  # Once the ram stands, the nearest free spot is on top of it.
  - { at: 14, expect: { actors.victim.y: 16, actors.victim.stuck: false }, expect_events: [{ event: emit, name: crushed }] }
  - { at: 40, expect: { actors.jumper.y: -8, actors.jumper.grounded: true } }
  - { at: 40, do: [{ set: { actors.jumper.drop_through: true } }] }
  - { at: 60, expect: { actors.passenger.x: 94, actors.passenger.y: -78, actors.passenger.vx: 0, actors.jumper.y: 24 } }
