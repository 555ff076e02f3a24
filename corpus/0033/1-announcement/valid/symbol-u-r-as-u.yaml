title: '{U/R} is announced as {U}'
why: '{U/R} can be paid with {U} or {R}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/R} {U}']
      paid: '{U}'
      life_paid: 0
