title: Deathrite Shaman's ability adds one mana as it resolves
why: An activated ability that uses the stack adds what its text says, after its resolve line.
requirements: [add-matches-text, mana-ability-kind]
rules: ['106.3', 605.5a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{G}'}
