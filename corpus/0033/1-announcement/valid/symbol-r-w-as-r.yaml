# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/W} is announced as {R}'
why: '{R/W} can be paid only with {R} or {W}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{R/W} {R}']
      paid: '{R}'
      life_paid: 0
generated: true
