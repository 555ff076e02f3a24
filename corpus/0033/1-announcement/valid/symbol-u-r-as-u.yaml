# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/R} is announced as {U}'
why: '{U/R} can be paid only with {U} or {R}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/R} {U}']
      paid: '{U}'
      life_paid: 0
generated: true
