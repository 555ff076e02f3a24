title: Chandra's loyalty ability adds mana as it resolves
why: 'Its text reads like a mana ability''s, but a loyalty ability is never one: it uses the stack and adds its mana as
  it resolves.'
requirements: [add-cause, mana-ability-kind, mana-ability-immediate]
rules: ['106.3', 605.1a, 605.3b]
expect: valid
replay:
- line: 29
  pools: {PlayerA: ''}
- line: 38
  pools: {PlayerA: '{R}{R}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}{R}'}
