title: A taxed spell resolves straight after its payment
why: In a record without priority lines, the resolve line ends the casting.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: '{R}{C}'}
