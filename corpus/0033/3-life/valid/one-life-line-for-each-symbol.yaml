title: Dismember pays 2 life twice
why: Life lines caused by the same cost add up.
requirements: [phyrexian-life-paid, life-payment-changes-total]
rules: [107.4f, '119.4']
expect: valid
replay:
- line: 39
  life: {PlayerA: 18}
  objects:
    '#1': {life_paid: 2}
- line: 41
  life: {PlayerA: 16}
  objects:
    '#1': {paid: '{B}', life_paid: 4}
