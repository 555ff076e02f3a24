title: City of Brass's trigger is put on the stack between two pay lines
why: A trigger put on the stack in mid-payment does not close the spell's window, so both pay lines count. The spell being
  paid for need not be on top.
requirements: [cost-line-paid, pay-cause]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 44
  pools: {PlayerA: ''}
  objects:
    '#3': {paid: '{W}{R}'}
    '#7': {paid: ''}
