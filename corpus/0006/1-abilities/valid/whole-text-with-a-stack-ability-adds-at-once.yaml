title: Llanowar Loamspeaker's whole text stands over its mana ability
why: The text has an ability for the stack too, but the mana shows which one was used.
requirements: [mana-ability-kind]
rules: [605.1a, 605.3b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{G}'}
