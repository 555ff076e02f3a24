title: '{W/B/P} is announced as {B}'
why: '{W/B/P} can be paid only with {W} or {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/B/P} {B}']
      paid: '{B}'
      life_paid: 0
