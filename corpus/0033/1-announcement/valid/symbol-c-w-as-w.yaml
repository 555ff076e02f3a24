# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/W} is announced as {W}'
why: '{C/W} can be paid only with {W} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{C/W} {W}']
      paid: '{W}'
      life_paid: 0
generated: true
