title: '{B/G/P} is announced as {G}'
why: '{B/G/P} can be paid only with {B} or {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{B/G/P} {G}']
      paid: '{G}'
      life_paid: 0
