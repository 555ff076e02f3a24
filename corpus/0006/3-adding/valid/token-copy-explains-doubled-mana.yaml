title: A Forest adds {G}{G} beside a token named Mana Reflection
why: A token that has a card's name is a copy of it, and explains what the card would.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{G}{G}'}
