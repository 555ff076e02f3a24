title: Life paid for one land and life lost to another are told apart
why: Both life lines fall in Horizon Canopy's window, and only the first is a cost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '{W}{G}', PlayerB: ''}
  life: {PlayerA: 18}
  objects:
    '#3': {life_paid: 1}
    '#4': {life_paid: 0}
