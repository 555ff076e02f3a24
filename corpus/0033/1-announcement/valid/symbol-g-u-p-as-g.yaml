title: '{G/U/P} is announced as {G}'
why: '{G/U/P} can be paid only with {G} or {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/U/P} {G}']
      paid: '{G}'
      life_paid: 0
