# The steps start at ticks 0, 60, 132, 252, 312, 312 and 342. A third of the way through its time, sine_in_out has
# covered a quarter of the distance. The player leans on `right` throughout, and gets nowhere until the end.
include: [_tower.yaml]
ticks: 370
inputs: { 0: [right], 360: [right, confirm] }
script:
  - { at: 60, expect: { camera.x: 0, cutscene.step: 1 } }
  - { at: 84, expect: { camera.x: 50, camera.y: -30 } }
  - { at: 132, expect: { camera.x: 200, camera.y: -120, actors.mila.x: 40 } }
  - { at: 172, expect: { actors.mila.x: 70 } }
  - { at: 252, expect: { actors.mila.x: 160 }, expect_events: [{ event: cutscene_step, kind: burst }, { event: emit }] }
  - { at: 311, expect: { flags.act1_done: false } }
  - { at: 312, expect: { flags.act1_done: true, cutscene.step: 5 } }
  - { at: 342, expect_events: [{ event: cutscene_step, kind: until, label: dialogue }] }
  - { at: [0, 360], expect: { cutscene.active: true, actors.hero.x: -4 } }
  - { at: 361, expect_events: [{ event: cutscene_complete, cutscene: act1, skipped: false }] }
  - { at: [0, 370], expect_events: [{ event: cutscene_step, count: 7 }] }
  - { at: 370, expect: { actors.hero.x: 6, camera.x: 10, camera.y: 0, vars.toasts: 1, vars.rings: 1 } }
