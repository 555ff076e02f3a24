title: '{U/B} is announced as {B}'
why: '{U/B} can be paid with {U} or {B}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/B} {B}']
      paid: '{B}'
      life_paid: 0
