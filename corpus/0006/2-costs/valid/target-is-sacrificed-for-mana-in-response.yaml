title: A spell's target is sacrificed as a mana ability's cost
why: With no priority lines, both players' mana abilities are paid for in one stretch that ends at the fizzle line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '', PlayerB: '{C}{C}'}
  objects:
    '#5':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
    '#6':
      source: '#3'
      added:
      - {player: PlayerB, mana: '{C}{C}'}
