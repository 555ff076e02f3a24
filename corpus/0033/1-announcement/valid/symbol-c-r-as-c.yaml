# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/R} is announced as {C}'
why: '{C/R} can be paid only with {R} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{C/R} {C}']
      paid: '{C}'
      life_paid: 0
generated: true
