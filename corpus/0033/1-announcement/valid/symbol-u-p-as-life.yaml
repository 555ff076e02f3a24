title: '{U/P} is announced as life'
why: '{U/P} can be paid only with {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/P} life']
      paid: ''
      life_paid: 2
