title: Mind Stone's two abilities are given as one line of text
why: The cost ends at the first colon, so the other ability's mana and sacrifice are not due.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#2': {paid: ''}
