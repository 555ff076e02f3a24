title: Chandra's loyalty ability adds mana from the stack
why: A loyalty ability is no mana ability, even when all that it does is add mana.
requirements: [mana-ability-kind, add-matches-text]
rules: [605.1a]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{R}{R}'}
