title: A convoking creature pays Thalia's tax
why: A tap caused by the spell's cost makes up for mana, with no add or pay line for that part.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h, 702.51a]
expect: valid
replay:
- line: 45
  pools: {PlayerA: '{C}{C}'}
  objects:
    '#3':
      paid: '{G}'
      costs: ['{G}', '{1}{G}']
