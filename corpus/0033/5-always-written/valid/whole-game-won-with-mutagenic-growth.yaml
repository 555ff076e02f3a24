title: A five-turn game announces every Phyrexian symbol with no cost change
why: From the opening hands to lethal damage, both players announce each symbol, and four copies of one card make their
  own choices.
requirements: [card-symbols-announced, snapshot-shows-only-announced, phyrexian-life-paid, life-payment-changes-total,
  announced-card-cost-paid]
rules: [107.4f, '119.4', 601.2b, 601.2f, 601.2h]
expect: valid
replay:
- line: 108
  pools: {PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 18}
  objects:
    '#9':
      paid: '{B}'
      life_paid: 2
      symbols: ['{B/P} life']
- line: 268
  life: {PlayerA: 17, PlayerB: 19}
  objects:
    '#4':
      paid: '{G}'
      life_paid: 0
      symbols: ['{G/P} {G}']
    '#5':
      paid: ''
      life_paid: 2
      symbols: ['{G/P} life']
- line: 354
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 13, PlayerB: -2}
