title: Only 2 of Dismember's 4 life is shown in a record with partial costs
why: Life for Phyrexian symbols belongs to the costs family, so a source that records costs in part may miss one symbol's
  life.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 41
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{B}'
      life_paid: 2
      symbols: ['{B/P} life', '{B/P} life']
