title: A land tapped during Mana Leak's resolution pays its own ability's cost
why: The resolving spell asks for the mana, but it is not the cause of the tap.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 52
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#8':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#5': {paid: '{U}{U}'}
