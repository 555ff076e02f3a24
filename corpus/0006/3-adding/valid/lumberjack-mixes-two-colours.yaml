title: Orcish Lumberjack adds {R}{G}{G}
why: '"In any combination" allows a mix.'
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 33
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{R}{G}{G}'}
