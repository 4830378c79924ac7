# Every enter gets one exit, whatever ends the contact.
ticks: 8
sheets: { ground: { frames: 3, names: { wall: 1, water: 2 } } }
maps:
  pool: { sheet: ground, rows: ["2.2.2.2"], collision: { wall: solid, water: trigger } }
classes:
  Swimmer: { body: { size: 8, layer: 2, mask: 1 } }
actors:
  drained: { class: Swimmer, position: [4, 4] }
  taken: { class: Swimmer, position: [36, 4] }
  frozen: { class: Swimmer, position: [68, 5] }
  last: { class: Swimmer, position: [100, 4] }
script:
  - { at: 1, expect_events: [{ event: tile_enter, tile: water, count: 4 }] }
  - at: 2
    do:
      - set: { maps.pool.tile.0.0: null, maps.pool.tile.4.0: wall }
      - destroy: taken
  # The body in the new wall is 11 from a free spot below, and 12 or more from any other.
  - at: 3
    expect: { actors.frozen.x: 68, actors.frozen.y: 16 }
    expect_events:
      - { event: tile_exit, actor: drained, tile: water }
      - { event: tile_exit, actor: taken }
      - { event: tile_exit, actor: frozen, response: trigger }
      - { event: tile_enter, actor: frozen, response: solid, side: top }
      - { event: tile_stay, actor: last }
  - { at: 5, do: [{ set: { maps.pool.collision_enabled: false } }] }
  - { at: 6, expect_events: [{ event: tile_exit, count: 2 }] }
  - { at: [1, 8], expect_events: [{ event: tile_enter, count: 5 }, { event: tile_exit, count: 5 }] }
