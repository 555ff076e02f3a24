title: Dismember pays 4 life on each of two casts
why: The second cast's target follows the first cast's payment, and its life is counted afresh.
requirements: [phyrexian-life-paid, life-paid-last, card-symbols-announced, snapshot-shows-only-announced]
rules: [107.4f, 601.2b, 601.2h]
cards: [Dismember]
expect: valid
replay:
- line: 48
  life: {PlayerA: 16}
  objects:
    '#1': {paid: '{B}', life_paid: 4}
- line: 87
  life: {PlayerA: 12}
  objects:
    '#1':
      paid: '{B}'
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
