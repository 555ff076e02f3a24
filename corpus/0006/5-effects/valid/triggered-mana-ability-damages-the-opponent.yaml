title: Overabundance's mana ability damages a player who does not control it
why: A triggered mana ability causes its damage and the loss of life, here for its controller's opponent.
requirements: [mana-damage-cause, mana-damage-life-cause]
rules: [120.2b, 120.3a, 605.1b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{R}{R}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#5':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{R}'}
