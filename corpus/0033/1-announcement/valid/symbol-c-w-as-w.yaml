title: '{C/W} is announced as {W}'
why: '{C/W} can be paid with {W} or {C}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{C/W} {W}']
      paid: '{W}'
      life_paid: 0
