title: '{R/G/P} is announced as {R}'
why: '{R/G/P} can be paid only with {R} or {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{R/G/P} {R}']
      paid: '{R}'
      life_paid: 0
