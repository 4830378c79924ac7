# The miner digs two cells, and stands before the third in the dark until the lamp is filled again.
ticks: 90
maps:
  shaft: { rows: [".####."], collision: { 1: solid }, outside: solid }
actors:
  miner: { position: [0, 2], body: { size: 12 }, control: { kind: top_down, speed: 60 } }
rules:
  - { when: { event: press, button: lamp }, if: { in_the_dark: true }, do: [{ refill: 30 }] }
inputs: { 0: [right], 50: [left, lamp], 55: [right] }
script:
  - { at: 0, do: [{ refill: 30 }] }
  - { at: 30, expect: { host.oil: 0, in_the_dark: true, maps.shaft.filled: 2, host.gold: { min: 2, max: 12 } } }
  - { at: 50, expect: { actors.miner.x: 36, host.oil: 30 } }
  - { at: 90, expect: { actors.miner.x: 66, maps.shaft.filled: 0 } }
always: { host.oil: { min: 0, max: 30 } }
