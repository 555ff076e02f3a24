title: Cabal Coffers with no Swamps is paid in full as the step ends
why: An ability that makes no mana still costs what its text says.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 36
  pools: {PlayerA: ''}
  objects:
    '#4':
      source: '#1'
      added: []
      paid: '{C}{C}'
