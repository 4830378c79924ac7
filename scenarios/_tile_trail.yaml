# Tile trail: a meadow with a pond, and a house with stairs down to a cellar. The hero leaves a trail.
# Buttons: left, right, up and down walk. `wall` builds or clears the cell ahead, `door` opens or shuts the house, and
# `collision` lets the hero walk through walls that stay in sight.
world: { tile_search: rectangles }
sheets:
  terrain:
    frames: 10
    frame_size: 32
    names: { grass: 0, stone: 1, tree: 2, water: 3, ripple: 4, trail: 5, flower: 6, stairs: 7, ladder: 8, floor: 9 }
  hero: { frames: 6, frame_size: 20 }
classes:
  Hero:
    z: 1
    body: { size: 20 }
    control: { kind: top_down, speed: 120 }
    sheet: hero
    clips:
      idle: { frames: [0, 1], fps: 2 }
      walk: { frames: [2, 3, 4, 5], fps: 8 }
    play: idle
maps:
  ground: { sheet: terrain, tile_size: 32, size: [20, 12], fill: grass, outside: solid }
  walls:
    sheet: terrain
    tile_size: 32
    legend: { T: tree, "~": water, S: stairs }
    rows:
      - "TTTTTTTTTTTTTTTTTTTT"
      - "T..................T"
      - "T..T.....T.........T"
      - "T...........#####..T"
      - "T....T......#.S.#..T"
      - "T...........#...#..T"
      - "T...........#...#..T"
      - "T...........#####..T"
      - "T.....~~...........T"
      - "T.....~~...#.......T"
      - "T.....~~...........T"
      - "TTTTTTTTTTTTTTTTTTTT"
    collision: { stone: solid, tree: solid, water: trigger, stairs: trigger }
    animations: { water: { frames: [water, ripple], fps: 2 } }
  flowers:
    sheet: terrain
    tile_size: 32
    z: 2
    first_cell: [2, 5]
    legend: { "*": flower }
    rows: ["*.....*.", "..*.....", "....*..*", ".*......", "..*.....", "*......*"]
actors:
  hero: { class: Hero, position: [70, 294] }
  aim: { alpha: 0 } # marks the cell ahead
camera: { position: [160, 264], size: [320, 240], follow: hero, bounds: [0, 0, 640, 384] }
scenes:
  cellar:
    maps:
      floor: { sheet: terrain, tile_size: 32, size: [6, 4], fill: floor }
      vault:
        sheet: terrain
        tile_size: 32
        legend: { H: ladder }
        rows: ["######", "#H...#", "#....#", "######"]
        collision: { stone: solid, ladder: trigger }
    actors:
      hero: { class: Hero, position: [102, 70] }
    camera: { position: [96, 64], size: [320, 240] }
vars: { ahead_x: 32, ahead_y: 0, wet_cells: 0 }
rules:
  - when: { event: tick }
    if: { actors.hero.vx: 0, actors.hero.vy: 0 }
    do: [{ play: { actor: hero, clip: idle } }]
    else: [{ play: { actor: hero, clip: walk } }]
  - when: { event: tick }
    if: { scene: main }
    do: [{ set: { maps.ground.tile.$(maps.ground.cell_of.hero): trail } }]

  - { when: { event: tile_enter, actor: hero, tile: water }, do: [{ add: { vars.wet_cells: 1 } }] }
  - { when: { event: tile_exit, actor: hero, tile: water }, do: [{ add: { vars.wet_cells: -1 } }] }
  - { when: { event: tile_enter, actor: hero, tile: stairs }, do: [{ enter_scene: cellar }] }
  - { when: { event: tile_enter, actor: hero, tile: ladder }, do: [{ enter_scene: main }] }

  - { when: { event: press, button: left }, do: [{ set: { vars.ahead_x: -32, vars.ahead_y: 0 } }] }
  - { when: { event: press, button: right }, do: [{ set: { vars.ahead_x: 32, vars.ahead_y: 0 } }] }
  - { when: { event: press, button: up }, do: [{ set: { vars.ahead_x: 0, vars.ahead_y: -32 } }] }
  - { when: { event: press, button: down }, do: [{ set: { vars.ahead_x: 0, vars.ahead_y: 32 } }] }

  # The aim goes one cell ahead of the hero's centre, which may be outside the map.
  - when: { event: press, button: wall }
    if: { scene: main }
    do:
      - set: { actors.aim.x: $(actors.hero.x), actors.aim.y: $(actors.hero.y) }
      - add: { actors.aim.x: 10, actors.aim.y: 10 }
      - add: { actors.aim.x: $(vars.ahead_x), actors.aim.y: $(vars.ahead_y) }
  - when: { event: press, button: wall }
    if: { maps.walls.cell_of.aim: { not: null } }
    do: [{ emit: toggle_wall }]
  - when: { event: emit, name: toggle_wall }
    if: { maps.walls.tile.$(maps.walls.cell_of.aim): null }
    do: [{ set: { maps.walls.tile.$(maps.walls.cell_of.aim): stone } }]
    else: [{ set: { maps.walls.tile.$(maps.walls.cell_of.aim): null } }]

  - { when: { event: press, button: door }, if: { scene: main }, do: [{ emit: toggle_door }] }
  - when: { event: emit, name: toggle_door }
    if: { maps.walls.tile.14.7: null }
    do: [{ set: { maps.walls.tile.14.7: stone } }]
    else: [{ set: { maps.walls.tile.14.7: null } }]

  - { when: { event: press, button: collision }, if: { scene: main }, do: [{ emit: toggle_collision }] }
  - when: { event: emit, name: toggle_collision }
    if: { maps.walls.collision_enabled: true }
    do: [{ set: { maps.walls.collision_enabled: false } }]
    else: [{ set: { maps.walls.collision_enabled: true } }]
