title: Vault Skirge is paid for with 2 life and a convoking creature
why: The life covers the announcement and the tap covers the {1}, so no mana is needed.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h, 702.51a]
expect: valid
replay:
- line: 33
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: ['{B/P} life']
