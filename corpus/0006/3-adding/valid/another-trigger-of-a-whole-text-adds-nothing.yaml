title: Hulking Raptor's ward resolves and adds nothing, under the card's whole text
why: The text has a trigger that adds mana, but the one that resolved is its ward.
requirements: [add-matches-text]
rules: ['106.3']
expect: valid
replay:
- line: 42
  pools: {PlayerB: ''}
