title: Pentad Prism is activated twice and gets two ability IDs
why: An ID stands for one activation, not for the printed ability or the permanent.
requirements: [mana-ability-identified, mana-ability-immediate]
rules: ['605.1', 605.3b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{W}{U}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}'}
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}'}
