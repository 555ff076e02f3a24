title: Izzet Signet's add line comes before its own pay line
why: A writer may learn of a filter's new mana first, so its add and pay lines may come in either order within the window.
  The mana after the colon is no part of the cost.
requirements: [pay-total, pay-from-pool, mana-ability-cost-recorded, mana-cost-is-payable]
rules: ['106.4', 118.3a, 601.2f, 601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{U}{R}{C}{C}'}
- line: 35
  pools: {PlayerA: '{U}{R}{C}'}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}{R}'}
      paid: '{C}'
