title: '{U/B} is announced as {U}'
why: '{U/B} can be paid with {U} or {B}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/B} {U}']
      paid: '{U}'
      life_paid: 0
