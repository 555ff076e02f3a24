title: '{B/P} is announced as {B}'
why: '{B/P} can be paid only with {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{B/P} {B}']
      paid: '{B}'
      life_paid: 0
