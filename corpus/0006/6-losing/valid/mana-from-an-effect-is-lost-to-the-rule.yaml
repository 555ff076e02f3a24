title: Extra mana from High Tide is lost to the empty-pool rule
why: The effect lasts all turn, but its mana empties with the rest when the phase ends.
requirements: [lose-cause, unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 43
  pools: {PlayerA: '{U}{U}', PlayerB: ''}
- line: 44
  pools: {PlayerA: '', PlayerB: ''}
