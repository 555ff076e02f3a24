title: Drain Power takes the opponent's mana and adds it for its caster
why: After a loss caused by a spell, mana may be added, and spells cast and paid for, in the same step.
requirements: [lose-at-step-end, lose-cause]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 55
  pools: {PlayerA: '', PlayerB: '{R}'}
- line: 57
  pools: {PlayerA: '{R}', PlayerB: ''}
  objects:
    '#1':
      added:
      - {player: PlayerA, mana: '{R}'}
    '#8':
      added:
      - {player: PlayerB, mana: '{R}'}
