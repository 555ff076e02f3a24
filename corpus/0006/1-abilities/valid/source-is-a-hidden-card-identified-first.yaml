title: A hidden card is identified and then is a mana ability's source
why: The source is written under the name that it has now, although it was drawn without one, and it need not be on the
  battlefield.
requirements: [mana-ability-identified]
rules: ['605.1', '113.7']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '', PlayerB: '{G}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerB, mana: '{G}'}
