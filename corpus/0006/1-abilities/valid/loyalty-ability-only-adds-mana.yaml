title: A loyalty ability that only adds mana uses the stack
why: Its text reads like a mana ability's, but a loyalty ability is never one.
requirements: [mana-ability-kind, mana-ability-immediate]
rules: [605.1a, 605.3b]
expect: valid
replay:
- line: 40
  pools: {PlayerA: '{R}{R}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}{R}'}
