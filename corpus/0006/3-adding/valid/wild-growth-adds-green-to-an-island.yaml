title: Wild Growth adds {G} when an Island makes {U}
why: Each of the two abilities adds what its own text says.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 34
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{G}'}
    '#3':
      added:
      - {player: PlayerA, mana: '{U}'}
