ticks: 60
actors: { hero: { body: { velocity: [100, 0] } } }
script: [{ at: 60, expect: { actors.hero.x: 100 } }]
