title: Braid of Fire's upkeep cost adds {R}{R}
why: Here adding mana is itself the cost, paid as the trigger resolves.
requirements: [add-cause]
rules: ['106.3', 702.24a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{R}{R}'}
