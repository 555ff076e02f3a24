# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/G/P} is announced as {R}'
why: '{R/G/P} can be paid only with {R} or {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{R/G/P} {R}']
      paid: '{R}'
      life_paid: 0
generated: true
