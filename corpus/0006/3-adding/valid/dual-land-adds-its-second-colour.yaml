title: Jungle Shrine adds the last of its three colours
why: A list with "or" allows any one of its parts.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{W}'}
