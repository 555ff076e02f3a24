title: A variation inside a mana ability's window does not close it
why: Priority and pass lines in a variation never happened, so the add line after them is in time.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
