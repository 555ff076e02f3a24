title: Child of Gaea regenerates under a text that starts with At
why: A text that starts like a trigger gives no cost, so the upkeep's mana is not added to the total.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#6': {paid: '{G}{G}'}
