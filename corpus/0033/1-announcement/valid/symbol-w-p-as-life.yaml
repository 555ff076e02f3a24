title: '{W/P} is announced as life'
why: '{W/P} can be paid only with {W} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/P} life']
      paid: ''
      life_paid: 2
