title: Dismember's life is paid after Ancient Tomb's damage
why: The payment starts from the total that the damage left, and only the payment is credited to the spell.
requirements: [life-payment-changes-total, phyrexian-life-paid, life-affordable]
rules: [107.4f, '119.4']
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{C}'}
  life: {PlayerA: 14}
  objects:
    '#1': {paid: '{C}', life_paid: 4}
    '#4': {life_paid: 0}
