title: Moltensteel Dragon's ability is paid with 2 life
why: The life is a cost of the ability, not of the permanent that has it.
requirements: [phyrexian-life-paid, life-payment-has-cause]
rules: [107.4f, 602.2b]
expect: valid
replay:
- line: 30
  life: {PlayerA: 18}
  objects:
    '#2':
      source: '#1'
      paid: ''
      life_paid: 2
      symbols: ['{R/P} life']
    '#1': {life_paid: 0}
