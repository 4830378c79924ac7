# The end of an act, with every kind of step: a toast, a look at the tower, Mila's exit, a ring of light, and a last
# line that waits to be dismissed. `confirm` closes the dialogue, and `escape` skips it all.
camera: { size: [320, 180], follow: hero }
actors:
  hero: { position: [-4, -4], body: { size: 8 }, control: { kind: top_down, speed: 60 } }
  mila: { position: [40, 20] }
  tower: { position: [200, -120] }
flags: { act1_done: false, dialogue_open: false }
vars: { toasts: 0, rings: 0 }
cutscenes:
  act1:
    - call: { do: [{ add: { vars.toasts: 1 } }, { set: { flags.dialogue_open: true } }], seconds: 1 }
    - camera_move: { to: [$(actors.tower.x), $(actors.tower.y)], seconds: 1.2 }
    - move: { actor: mila, to: [160, 20], seconds: 2 }
    - burst: { do: [{ add: { vars.rings: 1 } }, { emit: ring }], seconds: 1 }
    - set_flag: act1_done
    - wait: 0.5
    - until: { condition: { flags.dialogue_open: false }, label: dialogue }
rules:
  - { when: { event: press, button: confirm }, do: [{ set: { flags.dialogue_open: false } }] }
  - { when: { event: press, button: escape }, do: [skip_cutscene, { set: { flags.dialogue_open: false } }] }
script:
  - { at: 0, do: [{ play_cutscene: act1 }], expect: { vars.toasts: 1, cutscene.step: 0 } }
