# A Tiled platformer level, played through: over a hill, up through a ledge for a coin and down through it again,
# across the spikes on a ferry, and out. The hero walks 2 units a tick, and gravity adds 10 to vy each tick.
ticks: 300
world: { gravity: [0, 600] }
import: quarry.tmx
classes:
  Hero: { body: {}, control: { kind: platformer, speed: 120, jump: 240 } }
  Platform: { body: { kind: kinematic } }
  Door: { body: { kind: static, response: trigger } }
camera: { size: [160, 120], follow: hero, bounds: [0, 0, 480, 160] }
rules:
  - when: { event: tile_enter, actor: hero, tile: 5 }
    do: [{ add: { vars.coins: 1 } }, { set: { maps.$map.tile.$cell: null } }]
  - when: { event: tile_enter, actor: hero, tile: 4 }
    do: [{ set: { flags.hurt: true } }]
  - when: { event: contact_enter, actor: hero, other: { class: Platform } }
    do: [{ set: { actors.$other.vx: $(actors.$other.vars.speed) } }]
  - when: { event: tick, actor: { class: Platform } }
    if: { actors.$actor.x: { min: $(actors.$actor.vars.last_stop) } }
    do: [{ set: { actors.$actor.vx: 0 } }]
  - when: { event: contact_enter, actor: hero, other: exit }
    do: [{ emit: level_done }]
inputs:
  0: [right]
  66: []
  70: [jump]
  72: []
  115: [down, jump]
  118: []
  140: [right]
  174: []
  240: [right]
always: { actors.hero.stuck: false, flags.hurt: false }
script:
  # Halfway up, on top, and halfway down the slope that is the same tile flipped.
  - { at: [1, 70], expect: { actors.hero.grounded: true } }
  - { at: 16, expect: { actors.hero.x: 64, actors.hero.y: 104 } }
  - { at: 28, expect: { actors.hero.x: 88, actors.hero.y: 96 } }
  - { at: 44, expect: { actors.hero.x: 120, actors.hero.y: 104 } }
  - { at: 66, expect: { actors.hero.x: 164, actors.hero.y: 112 } }
  # After n ticks a jump has risen (235n - 5n²) / 60: past the 32 to the coin at 11, to 46 at 23, and back at 37.
  - { at: 81, expect: { vars.coins: 1 }, expect_events: [{ event: tile_enter, cell: [10, 4] }] }
  - { at: 93, expect: { actors.hero.y: 66 } }
  - { at: 107, expect: { actors.hero.y: 80, actors.hero.grounded: true } }
  # Falling those 32 units takes 20 ticks.
  - { at: 135, expect: { actors.hero.y: 112, actors.hero.grounded: true } }
  # The ferry leaves as the hero steps on it, and carries the hero for all of its 64 units.
  - { at: 167, expect_events: [{ event: contact_enter, actor: hero, other: ferry }] }
  - { at: [140, 300], expect: { actors.hero.y: 112, actors.hero.grounded: true } }
  - { at: [231, 240], expect: { actors.ferry.x: 288, actors.hero.x: 296 } }
  - { at: 289, expect_events: [{ event: emit, name: level_done }] }
