title: A companion is paid for and then cast
why: The three mana that fetched the card are no part of the payment for the spell.
requirements: [cost-line-paid, pay-cause]
rules: [601.2f, 601.2h, 702.139a]
cards: [Lurrus of the Dream-Den]
expect: valid
replay:
- line: 45
  objects:
    '#1': {paid: '{W}{C}{C}'}
- line: 59
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{W}{W}{W}{B}'
      costs: ['{1}{W}{B}', '{2}{W}{B}']
