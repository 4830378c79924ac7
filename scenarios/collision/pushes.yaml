# Dynamic bodies part by their masses, never into a wall, and rest on each other.
ticks: 60
world: { gravity: [0, 600] }
maps:
  yard: { rows: ["#.........", "##########"], collision: { 1: solid } }
classes:
  Crate: { body: { size: 10 } }
actors:
  cornered: { class: Crate, position: [16, 6] }
  leaning: { class: Crate, position: [22, 6] }
  heavy: { class: Crate, position: [60, 6], body: { mass: 3 } }
  light: { class: Crate, position: [66, 6] }
  top: { class: Crate, position: [120, -40] }
  middle: { class: Crate, position: [121, -20] }
  bottom: { class: Crate, position: [122, 0] }
script:
  - at: 1
    expect: { actors.cornered.x: 16, actors.leaning.x: 26, actors.heavy.x: 59, actors.light.x: 69 }
    expect_events: [{ event: contact_enter, actor: heavy, other: light, response: solid }]
  - at: [50, 60]
    expect: { actors.bottom.y: 6, actors.middle.y: -4, actors.top.y: -14, actors.top.grounded: true, actors.top.vy: 0 }
    expect_events: [{ event: contact_exit, count: 0 }]
