title: '{U/P} is announced as life'
why: '{U/P} can be paid with {U} or life, and in no other way.'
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
