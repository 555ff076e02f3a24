title: A record in the style of Arena's writer casts Force of Will for a card and 1 life
why: That writer gives neither line the spell's cost as its cause, so the spell seems unpaid.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, '118.9']
expect: valid
replay:
- line: 47
  objects:
    '#1': {paid: ''}
  life: {PlayerA: 19}
