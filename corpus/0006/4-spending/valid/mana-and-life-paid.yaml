title: Erebos is paid two mana and 2 life
why: The life that the cost names is paid on top of the mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
not_oracle: ['Erebos, God of the Dead']
expect: valid
replay:
- line: 40
  pools: {PlayerA: ''}
  objects:
    '#6': {paid: '{B}{C}', life_paid: 2}
