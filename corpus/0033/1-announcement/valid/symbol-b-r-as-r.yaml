title: '{B/R} is announced as {R}'
why: '{B/R} can be paid only with {B} or {R}.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{B/R} {R}']
      paid: '{R}'
      life_paid: 0
