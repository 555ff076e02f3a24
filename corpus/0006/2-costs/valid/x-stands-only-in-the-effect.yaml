title: Sanctum Weaver has X in its effect and a plain tap as its cost
why: The X is worked out, not chosen or paid, so the tap is the only cost line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{W}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}'}
      paid: ''
