title: Dismember's life has no line in a record that omits costs
why: The costs family waives the life line, even where the announcements are written.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 40
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: '{B}'
      life_paid: 0
      symbols: ['{B/P} life', '{B/P} life']
