title: A land's cost is paid in a record that omits priority
why: The spell's resolve line is the first that closes the land's window, and the tap comes before it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#2': {paid: '{G}'}
