title: Dismember's 4 life is lost to an unknown cause
why: An unknown cause may be the spell's cost, though a replay credits it to nothing.
requirements: [phyrexian-life-paid, life-payment-has-cause]
rules: [107.4f]
expect: valid
replay:
- line: 40
  life: {PlayerA: 16}
  objects:
    '#1': {paid: '{B}', life_paid: 0}
