# Tile trail played through: over the pond, past the boulder, into the house, down to the cellar and back.
# The hero is 20 wide and walks 2 a tick, and cells are 32 wide.
include: [_tile_trail.yaml]
ticks: 400
inputs:
  0: [right]
  140: [right, wall]
  201: []
  210: [wall]
  220: [up]
  250: [up, door]
  251: [up]
  279: [door]
  285: [down]
  295: [down, collision]
  305: [up]
  318: [up, collision]
  360: [left]
  380: []
script:
  - { at: 0, expect: { actors.hero.clip: idle, draw_order: [ground, walls, aim, hero, flowers] } }
  - { at: 30, expect: { actors.hero.x: 130, camera.x: 160, maps.walls.frame.6.9: ripple } }

  # The pond spans x = 192 to 256, and does not slow the hero.
  - { at: 51, expect: { vars.wet_cells: 0 } }
  - { at: 52, expect_events: [{ event: tile_enter, tile: water, cell: [6, 9], response: trigger }] }
  - { at: 68, expect: { vars.wet_cells: 2 } }
  - { at: 93, expect: { vars.wet_cells: 0 }, expect_events: [{ event: tile_exit, cell: [7, 9] }] }
  - at: 100
    expect:
      actors.hero.x: 270
      actors.hero.clip: walk
      actors.hero.frame: 3
      camera.x: 280
      camera.y: 264
      maps.ground.tile.2.9: trail
      maps.ground.tile.8.9: trail
      maps.ground.tile.9.9: grass
      stats.index.regions: { min: 1 }

  # The boulder at x = 352 stops the hero, who clears it, and further on builds another.
  - { at: 131, expect_events: [{ event: tile_enter, cell: [11, 9], response: solid, side: right }] }
  - { at: 140, expect: { actors.hero.x: 332, maps.walls.tile.11.9: null } }
  - { at: 141, expect: { actors.hero.x: 334 }, expect_events: [{ event: tile_exit, cell: [11, 9] }] }
  - { at: 202, expect: { actors.hero.x: 454, actors.hero.clip: idle, maps.walls.cell_of.hero: [14, 9] } }
  - { at: 210, expect: { maps.walls.tile.15.9: stone } }

  # The door spans y = 224 to 256. The hero opens it, goes in and shuts it.
  - { at: [239, 250], expect: { actors.hero.y: 256 } }
  - { at: 250, expect: { maps.walls.tile.14.7: null } }
  - { at: 279, expect: { actors.hero.y: 198, maps.walls.tile.14.7: stone, camera.x: 464, camera.y: 208 } }
  - { at: [288, 295], expect: { actors.hero.y: 204 } }

  # Without collision the shut door is still drawn, and the hero walks into it.
  - at: 305
    expect: { actors.hero.y: 224, maps.walls.collision_enabled: false, draw_order: [ground, walls, aim, hero, flowers] }
  - { at: 318, expect: { actors.hero.y: 198, maps.walls.collision_enabled: true } }

  # The stairs end at y = 160, and the cellar's ladder at x = 64. The meadow is as new afterwards.
  - { at: 337, expect: { scene: main } }
  - { at: 338, expect: { scene: cellar, maps.ground.alive: false, actors.hero.x: 102, camera.x: 96 } }
  - { at: 360, expect: { actors.hero.y: 32 } }
  - { at: 380, expect_events: [{ event: tile_enter, tile: ladder }, { event: scene_enter, scene: main }] }
  - at: 400
    expect:
      actors.hero.x: 70
      actors.hero.clip: idle
      maps.ground.tile.8.9: grass
      maps.walls.tile.11.9: stone
      maps.walls.tile.15.9: null
      camera.x: 160
always: { actors.hero.stuck: false }
