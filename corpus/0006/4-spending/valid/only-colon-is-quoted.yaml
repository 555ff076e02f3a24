title: An ability is recorded with the text that granted it
why: Its only colon is inside quotation marks, so the text gives no total, least of all zero.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: ''}
  objects:
    '#4': {paid: '{C}{C}'}
