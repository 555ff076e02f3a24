title: Resurgence announces nothing
why: Only the other half of the card has hybrid symbols.
requirements: [card-symbols-announced]
rules: [601.2b]
expect: valid
replay:
- line: 49
  objects:
    '#1':
      paid: '{W}{R}{C}{C}{C}'
      life_paid: 0
      symbols: []
