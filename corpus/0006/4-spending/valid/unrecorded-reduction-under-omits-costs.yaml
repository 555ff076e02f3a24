title: A record that omits costs pays less than an ability's text asks
why: The costs family excuses too little mana as well as too much.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: ''}
  objects:
    '#5': {paid: '{C}{C}'}
