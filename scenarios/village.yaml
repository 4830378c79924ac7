# A village at dusk: bells that swing only while they ring, hovering wisps, a crowd out of step, and rippling water.
ticks: 180
camera: { position: [64, 48], size: [128, 96] }

sheets:
  terrain: { frames: 6, names: { grass: 0, wall: 1, water: 2, ripple: 3, glint: 4 } }
  folk: { frames: 8 }

maps:
  ground:
    sheet: terrain
    legend: { "~": water, ",": grass }
    rows:
      - ",,,,,,,,,,"
      - ",,,,,,~~,,"
      - ",,,,,~~~,,"
      - ",,,,,,~~,,"
      - ",,,,,,,,,,"
      - ",,,,,,,,,,"
    animations: { water: { frames: [water, ripple, glint], fps: 2, mode: pingpong } }

classes:
  Bell: { motion: { sway: { amplitude: 0, period: 2 } } }
  Wisp:
    z: 1
    motion: { bob: { amplitude: 3, period: 1 }, pulse: { amplitude: 0.25, period: 2, fade: 0.5 } }
  Villager:
    sheet: folk
    clips: { chat: { frames: [0, 1, 2, 3], fps: 6 }, bow: { frames: [4, 5], durations: [0.1, 0.4], mode: once } }
    play: chat

actors:
  bell: { class: Bell, position: [24, 16] }
  far_bell: { class: Bell, position: [40, 16], motion: { seed: 66 } }
  wisp: { class: Wisp, position: [100, 30] }
  stray_wisp: { class: Wisp, position: [110, 40], motion: { seed: 7 } }
  lantern: { position: [60, 20], motion: { blink: { period: 1, duty: 0.75, low: 0.2 } } }
  elder: { class: Villager, position: [20, 70] }
  baker: { class: Villager, position: [32, 72], random_phase: 1 }
  miller: { class: Villager, position: [44, 70], random_phase: 3 }
  smith: { class: Villager, position: [56, 72], random_phase: 5 }

rules:
  - when: { event: emit, name: ring }
    do:
      - set: { actors.bell.motion.sway.amplitude: 0.06, actors.far_bell.motion.sway.amplitude: 0.06 }
      - play: { actor: elder, clip: bow }
  - when: { event: clip_finish, actor: elder, clip: bow }
    do: [{ play: { actor: elder, clip: chat } }]
  - when: { event: clip_loop, actor: { class: Villager }, clip: chat }
    do: [{ add: { vars.remarks: 1 } }]

script:
  # The seeds 1, 3 and 5 give the phases 0.567, 0.113 and 0.387, of a pass of 40 ticks.
  - at: 0
    expect: { actors.elder.step: 0, actors.baker.step: 2, actors.miller.step: 0, actors.smith.step: 1, stats.fx: 9 }
  - { at: 1, expect: { stats.view_cells: 48 } }
  - { at: 6, expect: { actors.elder.step: 0, actors.baker.step: 2, actors.miller.step: 1, actors.smith.step: 2 } }
  - { at: 18, expect_events: [{ event: clip_loop, actor: baker }] }
  - { at: 40, expect: { vars.remarks: 4 } }

  # A wisp's own position never moves. The seed 7 gives the phase 0.39, and 3 sin(2π × 0.64) is -2.309.
  - { at: 15, expect: { actors.wisp.pose.y: 33, actors.wisp.y: 30, actors.stray_wisp.pose.y: 37.691 } }
  - { at: 30, expect: { actors.wisp.pose.scale: 1.25, actors.wisp.pose.alpha: 1 } }
  - { at: 90, expect: { actors.wisp.pose.scale: 0.75, actors.wisp.pose.alpha: 0.5 } }
  - { at: 44, expect: { actors.lantern.pose.alpha: 1 } }
  - { at: [45, 59], expect: { actors.lantern.pose.alpha: 0.2 } }

  # The water turns every 30 ticks and redraws no cell. A flooded cell joins its timeline.
  - { at: 30, expect: { maps.ground.frame.6.1: ripple, stats.view_cells: 0 } }
  - { at: 70, do: [{ set: { maps.ground.tile.5.3: water } }], expect: { maps.ground.frame.5.3: glint } }
  - { at: 71, expect: { stats.view_cells: 1 } }
  - { at: 90, expect: { maps.ground.frame.5.3: ripple, maps.ground.tile.5.3: water } }

  # The bells ring from tick 60 to tick 150, and the elder bows for half a second.
  - { at: [0, 59], expect: { actors.bell.pose.rotation: 0, actors.far_bell.pose.rotation: 0 } }
  - { at: 60, do: [{ emit: ring }], expect: { actors.elder.frame: 4 } }
  - { at: 66, expect: { actors.elder.frame: 5 } }
  - at: 90
    expect: { actors.bell.pose.rotation: -0.06, actors.far_bell.pose.rotation: { not: -0.06 }, actors.elder.clip: chat }
    expect_events: [{ event: clip_finish, actor: elder }]
  - { at: 150, expect: { actors.bell.pose.rotation: 0.06 } }
  - { at: 150, do: [{ detach_motion: bell }, { detach_motion: far_bell }], expect: { actors.bell.pose.rotation: 0 } }

  # The stray wisp goes out, and takes its motion with it.
  - { at: 160, do: [{ destroy: stray_wisp }] }
  - { at: 161, expect: { stats.fx: 6 } }

always: { actors.wisp.pose.y: { min: 27, max: 33 }, actors.bell.rotation: 0 }
