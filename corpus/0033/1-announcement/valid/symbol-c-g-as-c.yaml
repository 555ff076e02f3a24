# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/G} is announced as {C}'
why: '{C/G} can be paid only with {G} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{C/G} {C}']
      paid: '{C}'
      life_paid: 0
generated: true
