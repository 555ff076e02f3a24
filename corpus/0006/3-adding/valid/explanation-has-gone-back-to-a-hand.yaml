title: A Forest adds {U} after Hall of Gemstone has returned to a hand
why: Its effect outlasts it, and a card that was once held stays held, even in a hand.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 58
  objects:
    '#9':
      added:
      - {player: PlayerA, mana: '{U}'}
