# Skipped while the camera is on its way. What was still to come happens once, in order, in that tick.
include: [_tower.yaml]
ticks: 94
inputs: { 0: [right], 84: [right, escape] }
script:
  - { at: 83, expect: { cutscene.step: 1, actors.mila.x: 40, vars.rings: 0 } }
  - at: 84
    expect: { cutscene.active: false, camera.x: 200, camera.y: -120, actors.mila.x: 160, flags.act1_done: true }
    expect_events:
      - { event: cutscene_step, kind: move, index: 2 }
      - { event: cutscene_step, kind: burst }
      - { event: emit, name: ring }
      - { event: cutscene_step, kind: set_flag }
      - { event: cutscene_step, kind: wait }
      - { event: cutscene_step, kind: until }
      - { event: cutscene_complete, cutscene: act1, skipped: true }
  - { at: [0, 94], expect_events: [{ event: cutscene_step, count: 7 }] }
  - { at: 94, expect: { actors.hero.x: 6, camera.x: 10, camera.y: 0, vars.toasts: 1, vars.rings: 1 } }
