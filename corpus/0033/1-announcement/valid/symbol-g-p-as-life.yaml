title: '{G/P} is announced as life'
why: '{G/P} can be paid only with {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/P} life']
      paid: ''
      life_paid: 2
