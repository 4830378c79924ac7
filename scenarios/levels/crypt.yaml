# A top-down LDtk project, played through: a locked gate, its key, the stairs to a second level, and a chest.
# The hero is 12 units wide and walks 2 a tick.
ticks: 210
import: crypt.ldtk
maps: &floor { Floor: { collision: { wall: solid, water: trigger } } }
scenes:
  vault: { import: { file: crypt.ldtk, level: Vault }, maps: *floor }
classes:
  Hero: { body: {}, control: { kind: top_down, speed: 120 } }
  Gate: { body: { kind: static } }
  Key: &touchable { body: { kind: static, response: trigger } }
  Stairs: *touchable
  Chest: *touchable
rules:
  - when: { event: tile_enter, actor: Hero, tile: water }
    do: [{ add: { vars.splashes: 1 } }]
  - when: { event: contact_enter, actor: Hero, other: { class: Key } }
    do: [{ destroy: $(actors.$other.vars.opens) }, { destroy: $other }]
  - when: { event: contact_enter, actor: Hero, other: Stairs }
    do: [{ enter_scene: vault }]
  - when: { event: contact_enter, actor: Hero, other: { class: Chest } }
    do: [{ add: { vars.gold: $(actors.$other.vars.gold) } }, { destroy: $other }]
inputs: { 0: [right], 30: [left], 55: [down], 67: [up], 79: [right], 175: [right, down] }
always: { actors.Hero.stuck: false }
script:
  # The hero's pivot is its centre, which lies at (24, 56).
  - { at: 0, expect: { actors.Hero.x: 18, actors.Hero.y: 50 } }
  - { at: 2, expect_events: [{ event: tile_enter, cell: [2, 3] }] }
  - { at: [25, 30], expect: { actors.Hero.x: 68, actors.Gate.alive: true } }
  # The key's field refers to the gate.
  - { at: 67, expect: { actors.Hero.y: 74, actors.Key.alive: false, actors.Gate.alive: false } }
  # The vault lies at (160, 112) in the world.
  - { at: 129, expect: { scene: vault, vars.splashes: 3, actors.Hero.x: 178, actors.Hero.y: 162 } }
  - { at: 146, expect: { vars.gold: 0 } }
  - { at: 147, expect: { vars.gold: 25 } }
  # Along the far wall into the corner.
  - { at: [170, 210], expect: { actors.Hero.x: 260 } }
  - { at: 210, expect: { actors.Hero.y: 196 } }
