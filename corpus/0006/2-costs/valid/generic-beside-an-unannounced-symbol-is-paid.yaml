title: A mana ability pays its generic mana, with its Phyrexian symbol unannounced
why: With costs omitted, the life for the symbol is neither announced nor recorded. The generic mana still has its pay
  line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '{R}{R}', PlayerB: ''}
  objects:
    '#5': {paid: '{G}'}
