title: The opponent concedes before Dismember's life is paid
why: The game ends in the middle of the payment, so the life is never owed.
requirements: [phyrexian-life-paid]
rules: [104.3a, 107.4f]
expect: valid
replay:
- line: 39
  life: {PlayerA: 20, PlayerB: 20}
  objects:
    '#1': {paid: '{B}', life_paid: 0}
