title: '{G/U} is announced as {U}'
why: '{G/U} can be paid with {G} or {U}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/U} {U}']
      paid: '{U}'
      life_paid: 0
