title: Graven Cairns announces nothing in a record that omits costs
why: The costs family waives a mana ability's announcement too.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{B}{R}{R}'}
  objects:
    '#6':
      added:
      - {player: PlayerA, mana: '{R}{R}'}
      paid: '{B}'
      life_paid: 0
      symbols: []
