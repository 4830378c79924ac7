# The level in docs/viewer.png: the hero walks up a slope and jumps onto a ledge with coins.
ticks: 180
world: { gravity: [0, 700] }
sheets:
  cave: { names: { earth: 0, rock: 1, up: 2, down: 3, plank: 4, coin: 5, water: 6, vine: 7 } }
maps:
  ground:
    sheet: cave
    legend: { "u": up, "d": down, "=": plank, "o": coin, "~": water, "|": vine, "e": earth }
    rows:
      - "########################"
      - "####|..|###|......|#####"
      - "##..|...|..|......|..###"
      - "#.......|.............##"
      - "#......................#"
      - "#...........o.o.o......#"
      - "#...........=====......#"
      - "#......................#"
      - "#....................u##"
      - "#....u###d..........u###"
      - "#...u#eee#d.........#ee#"
      - "#####eeeee####~~~~###ee#"
      - "eeeeeeeeeeeee######eeeee"
    collision:
      "0..1": solid
      up: { shapes: [{ polygon: [[0, 16], [16, 0], [16, 16]] }] }
      down: { shapes: [{ polygon: [[0, 0], [16, 16], [0, 16]] }] }
      plank: one_way
      coin: { response: trigger, shapes: [{ polygon: [[8, 4], [13, 9], [8, 14], [3, 9]] }] }
      water: trigger
actors:
  hero:
    position: [24, 162]
    body: { size: [10, 14] }
    control: { kind: platformer, speed: 110, jump: 280 }
    clips: { run: { frames: [0, 1, 2, 3], fps: 8 } }
    play: run
  lift: { position: [288, 140], body: { kind: kinematic, response: one_way, size: [28, 6], velocity: [0, -24] } }
  ball: { position: [268, 140], body: { radius: 5 } }
  wisp: { position: [70, 80], motion: { bob: { amplitude: 6, period: 2 }, sway: { amplitude: 0.6, period: 1.4 } } }
camera: { size: [192, 120], follow: hero, lag: 0.2 }
vars: { coins: 0 }
rules:
  - when: { event: tile_enter, actor: hero, tile: coin }
    do: [{ add: { vars.coins: 1 } }, { set: { maps.$map.tile.$cell: null } }]
inputs: { 0: [right], 62: [right, jump], 75: [right], 135: [] }
