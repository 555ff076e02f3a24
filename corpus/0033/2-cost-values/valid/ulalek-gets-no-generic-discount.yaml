title: Ulalek costs five mana beside Herald's Horn
why: A symbol announced as {C} is colourless, not generic, so a generic reduction finds nothing to reduce.
requirements: [announced-card-cost-paid, first-cost-has-payments]
rules: [107.4c, 118.7a, 601.2f, 601.2h]
cards: ['Ulalek, Fused Atrocity']
report: https://github.com/Card-Forge/forge/issues/10551
expect: valid
replay:
- line: 51
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{C}{C}{C}{C}{C}'
      life_paid: 0
      symbols: ['{C/W} {C}', '{C/U} {C}', '{C/B} {C}', '{C/R} {C}', '{C/G} {C}']
      costs: []
