title: Izzet Signet is paid one of two floating mana
why: A mana ability's own mana cost is a pay line by that ability's cost, and the rest stays in the pool.
requirements: [pay-total, mana-ability-cost-recorded]
rules: ['106.4', 118.3a, 601.2f, 601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{U}{R}{C}'}
  objects:
    '#4': {paid: '{C}'}
