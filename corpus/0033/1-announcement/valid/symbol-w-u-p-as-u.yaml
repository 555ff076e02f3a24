# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/U/P} is announced as {U}'
why: '{W/U/P} can be paid only with {W} or {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/U/P} {U}']
      paid: '{U}'
      life_paid: 0
generated: true
