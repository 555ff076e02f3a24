title: Nirkana Revenant's triggered mana ability carries the card's text on one line
why: Its kind is mana, so only the opening Whenever shows that the mana before the colon is not its cost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{B}{B}', PlayerB: ''}
  objects:
    '#4':
      paid: ''
      added:
      - {player: PlayerA, mana: '{B}'}
