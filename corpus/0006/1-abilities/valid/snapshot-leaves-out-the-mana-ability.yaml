title: A mana ability used during a cast is absent from the snapshot
why: The Mountain's ability is newer than the spell, yet the spell is alone on the stack.
requirements: [mana-ability-never-resolves, mana-ability-off-stack]
rules: [605.3b]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
    '#2': {paid: '{R}'}
