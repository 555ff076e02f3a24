title: Conversion Apparatus takes three of four energy
why: Each {E} in the cost is one counter, and the rest stay.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{W}{U}{U}'}
