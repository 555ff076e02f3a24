title: A mana ability's tap is lost in a gap in the record
why: After an incomplete line any event may be missing, until the next keyframe restores the state.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '', PlayerB: '{U}'}
  objects:
    '#4':
      source: '#2'
      added:
      - {player: PlayerB, mana: '{U}'}
