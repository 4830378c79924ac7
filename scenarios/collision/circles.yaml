# A circle slides into a doorway of just its size, whose corner stops a box.
ticks: 60
maps:
  wall: { rows: ["..#..", ".....", "..#.."], collision: { 1: solid } }
actors:
  ball: { position: [0, 13], body: { radius: 8, velocity: [60, 0], layer: 2, mask: 1 } }
  box: { position: [0, 13], body: { size: 16, velocity: [60, 0], layer: 2, mask: 1 } }
script:
  - at: 60
    expect: { actors.box.x: 16, actors.box.vx: 0, actors.ball.x: { min: 55, max: 60 }, actors.ball.y: 16, actors.ball.vx: 60 }
