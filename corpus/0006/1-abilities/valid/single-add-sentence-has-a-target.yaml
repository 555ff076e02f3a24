title: A granted ability only adds mana, but counts a target's cards
why: Its effect is one sentence that adds mana. The target alone keeps it from being a mana ability.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{R}{R}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{R}{R}'}
