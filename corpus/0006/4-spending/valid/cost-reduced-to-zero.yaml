title: Frogmite's cost falls to zero and has no pay line
why: A total of zero is met by paying nothing.
requirements: [cost-line-paid, pay-event-form]
rules: ['106.4', '107.4', 601.2f, 601.2h]
expect: valid
replay:
- line: 40
  pools: {PlayerA: '{C}'}
  objects:
    '#5':
      paid: ''
      costs: ['{4}', '{0}']
