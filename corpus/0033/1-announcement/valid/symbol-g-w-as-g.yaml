title: '{G/W} is announced as {G}'
why: '{G/W} can be paid with {G} or {W}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/W} {G}']
      paid: '{G}'
      life_paid: 0
