title: Mind Stone's draw ability is paid with one mana
why: With no cost line, the total is the mana before the colon in the ability's text.
requirements: [pay-total, pay-cause]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{C}'}
  objects:
    '#4': {paid: '{C}', source: '#1'}
    '#1': {paid: ''}
