title: '{W/P} is announced as {W}'
why: '{W/P} can be paid with {W} or life, and in no other way.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/P} {W}']
      paid: '{W}'
      life_paid: 0
