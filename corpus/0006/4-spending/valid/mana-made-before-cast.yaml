title: Mana made before the cast pays for Llanowar Elves
why: Mana may wait in the pool before the spell is announced; only the pay line takes it out.
requirements: [pay-event-form, pay-from-pool, pay-cause]
rules: ['106.4', '107.4', 118.3a, 601.2h]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{G}'}
  objects:
    '#2': {paid: ''}
- line: 33
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2': {paid: '{G}'}
