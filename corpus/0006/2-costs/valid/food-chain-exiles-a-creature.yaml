title: Food Chain exiles a creature as its cost
why: The permanent that leaves is neither the source nor sacrificed.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{G}{G}{G}'}
