title: '{C/B} is announced as {C}'
why: '{C/B} can be paid with {B} or {C}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{C/B} {C}']
      paid: '{C}'
      life_paid: 0
