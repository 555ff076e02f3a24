title: Mystic Gate's hybrid cost is paid with white mana
why: A hybrid symbol in a mana ability's cost is announced, and then paid on a pay line like any other mana.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{U}{U}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}{U}'}
      paid: '{W}'
      symbols: ['{W/U} {W}']
