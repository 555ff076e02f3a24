title: The nonactive player taps an Island as its ability's cost
why: A basic land's text is all in parentheses, and its cost starts after the opening one.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 31
  pools: {PlayerA: '', PlayerB: '{U}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerB, mana: '{U}'}
      paid: ''
