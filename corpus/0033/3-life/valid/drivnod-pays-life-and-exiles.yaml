title: Drivnod's ability is paid with 4 life and three exiled cards
why: The life and the rest of the payment are all caused by the same cost.
requirements: [phyrexian-life-paid]
rules: [107.4f]
report: https://github.com/Card-Forge/forge/pull/8229
expect: valid
replay:
- line: 40
  life: {PlayerA: 16}
  objects:
    '#5':
      paid: ''
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
