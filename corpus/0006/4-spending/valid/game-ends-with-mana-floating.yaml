title: The opponent concedes right after a payment
why: The game may end with the spell still being cast and mana left in the pool.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 43
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: '{R}{C}'}
