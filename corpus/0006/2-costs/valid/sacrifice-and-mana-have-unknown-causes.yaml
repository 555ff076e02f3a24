title: A mana ability's sacrifice and mana payment have unknown causes
why: A question mark is accepted on move and pay lines too, beside a tap whose cause is known.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{U}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}'}
      paid: ''
