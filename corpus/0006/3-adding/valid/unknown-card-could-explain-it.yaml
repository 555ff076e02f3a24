title: A Forest adds {R} beside a card that the facts lack
why: A card that is newer than the facts could say anything.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
made_up: [Cinderbloom Canopy]
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{R}'}
