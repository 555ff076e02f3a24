title: A convoking creature is tapped by an unknown cause
why: The question mark may stand for the spell's cost, so the tap may make up for the missing mana.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h, 702.51a]
expect: valid
replay:
- line: 45
  pools: {PlayerA: '{C}{C}'}
  objects:
    '#3': {paid: '{G}'}
