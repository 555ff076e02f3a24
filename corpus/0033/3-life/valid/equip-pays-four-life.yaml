title: Lashwrithe is equipped for 4 life
why: The announcements fix the life even when the text gives no activation cost.
requirements: [phyrexian-life-paid, life-paid-last]
rules: [107.4f, 601.2h, 702.6a]
expect: valid
replay:
- line: 34
  life: {PlayerA: 16}
  objects:
    '#3':
      paid: ''
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
