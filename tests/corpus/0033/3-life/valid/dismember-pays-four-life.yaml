title: Dismember pays 4 life on one line
why: One life line caused by the spell's cost may cover both symbols.
requirements: [phyrexian-life-paid, life-payment-has-cause, life-paid-last]
rules: [107.4f, 601.2h]
expect: valid
replay:
- line: 38
  life: {PlayerA: 20}
  objects:
    '#1': {paid: '{B}', life_paid: 0}
- line: 40
  life: {PlayerA: 16, PlayerB: 20}
  objects:
    '#1':
      paid: '{B}'
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
