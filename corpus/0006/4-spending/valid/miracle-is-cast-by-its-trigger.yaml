title: Thunderous Wrath is cast for {R} as its miracle trigger resolves
why: A cast that has a cause may have another cost than the printed one.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, 702.94a]
expect: valid
replay:
- line: 42
  objects:
    '#1': {paid: '{R}'}
