title: A record in the style of Arena's writer delves three cards with no cost cause
why: That writer omits costs, and never gives a spell's cost as the cause of anything but mana. Four mana is all that
  the record credits to Gurmag Angler.
requirements: [spell-cost-paid, pay-cause]
rules: [601.2f, 601.2h]
cards: [Gurmag Angler]
expect: valid
replay:
- line: 54
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1': {paid: '{W}{B}{C}{C}'}
