title: Mana from Channel's effect is lost to the empty-pool rule
why: The effect lasts all turn, but its mana empties like any other when the phase ends.
requirements: [lose-cause, unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 44
  pools: {PlayerA: '{C}', PlayerB: ''}
- line: 45
  pools: {PlayerA: '', PlayerB: ''}
