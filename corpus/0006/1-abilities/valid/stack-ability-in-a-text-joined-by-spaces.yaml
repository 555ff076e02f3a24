title: Mind Stone's draw ability carries the card's text joined by spaces
why: The text starts as a mana ability would, but its second ability fits the kind and the payment.
requirements: [mana-ability-kind, pay-total]
rules: [605.1a, 601.2f, 601.2h]
expect: valid
replay:
- line: 36
  objects:
    '#4':
      paid: '{U}'
      added: []
  pools: {PlayerA: ''}
