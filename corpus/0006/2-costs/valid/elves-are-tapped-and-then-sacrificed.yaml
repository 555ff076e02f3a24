title: Llanowar Elves make mana and are then sacrificed to Ashnod's Altar
why: In this order one creature pays two costs.
requirements: [cost-tap-on-battlefield]
rules: ['118.10', '118.3']
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{G}{C}{C}'}
