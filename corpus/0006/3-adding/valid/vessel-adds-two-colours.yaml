title: Firemind Vessel adds {U} and {R}
why: Two mana with no symbol in the text need not be of one colour.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{U}{R}'}
