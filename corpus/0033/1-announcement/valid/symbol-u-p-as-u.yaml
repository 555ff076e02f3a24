# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/P} is announced as {U}'
why: '{U/P} can be paid only with {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/P} {U}']
      paid: '{U}'
      life_paid: 0
generated: true
