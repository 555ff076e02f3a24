title: Dismember's life is paid before its mana
why: The parts of a payment may come in any order.
requirements: [life-paid-last, phyrexian-life-paid]
rules: [107.4f, 601.2h]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '{B}'}
  life: {PlayerA: 16}
  objects:
    '#1': {paid: '', life_paid: 4}
- line: 40
  pools: {PlayerA: ''}
  objects:
    '#1': {paid: '{B}', life_paid: 4}
