title: '{B/G/P} is announced as {B}'
why: '{B/G/P} can be paid only with {B} or {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{B/G/P} {B}']
      paid: '{B}'
      life_paid: 0
