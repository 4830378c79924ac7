# A walker keeps its speed and its footing over a hill, which is a wall to one with a lower max_slope.
ticks: 50
world: { gravity: [0, 600] }
maps:
  hill:
    rows: ["..23#4..", "########"]
    collision:
      1: solid
      2: { shapes: [{ polygon: [[0, 16], [16, 8], [16, 16]] }] }
      3: { shapes: [{ polygon: [[0, 8], [8, 0], [16, 0], [16, 16], [0, 16]] }] }
      4: { shapes: [{ polygon: [[0, 0], [16, 16], [0, 16]] }] }
classes:
  Walker: { body: { size: 8, layer: 2, mask: 1 } }
actors:
  hiker: { class: Walker, position: [0, 8], body: { velocity: [120, 0] } }
  cart: { class: Walker, position: [0, 8], body: { velocity: [120, 0], max_slope: 0.5 } }
  idler: { class: Walker, position: [88, 0] }
script:
  - { at: [1, 50], expect: { actors.hiker.grounded: true, actors.hiker.vx: 120, actors.idler.x: 88, actors.idler.y: 0 } }
  - { at: 16, expect: { actors.hiker.x: 32, actors.hiker.y: 4 } }
  - { at: 24, expect: { actors.hiker.x: 48, actors.hiker.y: -8 } }
  - { at: 44, expect: { actors.hiker.x: 88, actors.hiker.y: 0 } }
  - { at: 50, expect: { actors.hiker.x: 100, actors.hiker.y: 8, actors.cart.x: 40, actors.cart.y: 0, actors.cart.vx: 0 } }
