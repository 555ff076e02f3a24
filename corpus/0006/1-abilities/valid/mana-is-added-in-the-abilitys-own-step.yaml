title: A mana ability is complete before the step ends
why: With no priority lines in the record, the next step closes the window, and the mana comes before it.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
- line: 32
  pools: {PlayerA: '', PlayerB: ''}
