title: A record in the style of Arena's writer has hybrid and Phyrexian spells unannounced
why: 'That writer omits costs: it has no ability texts and no symbol choices, and never gives a cost as the cause of life
  paid.'
requirements: [card-symbols-announced, snapshot-shows-only-announced, phyrexian-life-paid]
rules: [107.4f, 601.2b]
expect: valid
replay:
- line: 81
  pools: {PlayerA: ''}
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{W}{G}{G}'
      life_paid: 0
      symbols: []
    '#2':
      paid: '{B}'
      life_paid: 0
      symbols: []
