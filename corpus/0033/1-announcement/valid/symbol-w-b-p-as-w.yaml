title: '{W/B/P} is announced as {W}'
why: '{W/B/P} can be paid only with {W} or {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/B/P} {W}']
      paid: '{W}'
      life_paid: 0
