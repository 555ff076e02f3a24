# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/R} is announced as {R}'
why: '{C/R} can be paid only with {R} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{C/R} {R}']
      paid: '{R}'
      life_paid: 0
generated: true
