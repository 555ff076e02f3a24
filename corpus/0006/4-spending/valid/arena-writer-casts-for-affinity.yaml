title: A record in the style of Arena's writer casts Frogmite for nothing
why: Affinity can take the whole cost, and then the cast has no payment at all.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, 702.41a]
expect: valid
replay:
- line: 38
  objects:
    '#1': {paid: ''}
