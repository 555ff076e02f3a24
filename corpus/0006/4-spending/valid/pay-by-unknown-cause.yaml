title: A taxed spell's whole payment has an unknown cause
why: A question mark may stand for the spell's cost, so nothing falls short. The mana is credited to no object.
requirements: [pay-cause, cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: ''}
