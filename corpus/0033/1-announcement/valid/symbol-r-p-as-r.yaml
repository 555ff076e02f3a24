# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/P} is announced as {R}'
why: '{R/P} can be paid only with {R} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{R/P} {R}']
      paid: '{R}'
      life_paid: 0
generated: true
