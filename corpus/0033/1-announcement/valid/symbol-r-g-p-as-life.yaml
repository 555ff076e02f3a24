title: '{R/G/P} is announced as life'
why: '{R/G/P} can be paid with {R} or {G} or life, and in no other way.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{R/G/P} life']
      paid: ''
      life_paid: 2
