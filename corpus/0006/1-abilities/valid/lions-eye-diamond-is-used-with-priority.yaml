title: Lion's Eye Diamond makes its mana before a flashback cast
why: It may be activated only when its controller has priority, yet it is a mana ability and skips the stack.
requirements: [mana-ability-off-stack, mana-ability-immediate]
rules: [605.3b]
report: https://github.com/Card-Forge/forge/issues/3788
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{R}{R}{R}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}{R}{R}'}
- line: 41
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2': {paid: '{R}{R}{R}'}
