title: Two Forests make mana through two abilities
why: The texts and the source names are alike, so only the IDs show which land made which mana.
requirements: [mana-ability-identified]
rules: ['605.1', '113.7']
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{G}{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}'}
