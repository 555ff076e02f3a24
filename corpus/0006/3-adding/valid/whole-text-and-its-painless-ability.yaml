title: Brushland adds {C} under the card's text joined by spaces
why: The record fits the first ability, so the damage at the end of the text is not due.
requirements: [add-matches-text, mana-damage-recorded]
rules: ['106.3', '106.4', 120.3a, '119.3']
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{C}'}
  life: {PlayerA: 20}
