title: Crystal Grotto filters mana under a text that starts with When
why: A text that starts like a trigger gives no cost, so the payment is not compared with the first colon's.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{U}', PlayerB: ''}
  objects:
    '#4': {paid: '{G}'}
