title: A snapshot shows two activations of one ability with different payments
why: Choices belong to each activation, not to the source.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 41
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#3':
      symbols: ['{R/P} {R}']
      paid: '{R}'
      life_paid: 0
    '#5':
      symbols: ['{R/P} life']
      paid: ''
      life_paid: 2
