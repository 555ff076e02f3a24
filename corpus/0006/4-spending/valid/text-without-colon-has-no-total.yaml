title: An ability whose text is a bare keyword is paid one mana
why: A text with no colon states no activation cost, so any amount is accepted.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
not_oracle: [Bonesplitter]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{C}'}
  objects:
    '#5': {paid: '{C}'}
