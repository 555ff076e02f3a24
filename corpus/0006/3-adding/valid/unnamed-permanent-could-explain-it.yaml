title: A Forest adds {W} beside a permanent named ?
why: A permanent that the source could not name could be any card.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{W}'}
