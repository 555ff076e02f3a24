title: '{G/U} is announced as {G}'
why: '{G/U} can be paid with {G} or {U}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/U} {G}']
      paid: '{G}'
      life_paid: 0
