# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/U} is announced as {U}'
why: '{W/U} can be paid only with {W} or {U}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/U} {U}']
      paid: '{U}'
      life_paid: 0
generated: true
