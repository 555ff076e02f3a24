# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/U} is announced as {U}'
why: '{2/U} can be paid only with {U} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{2/U} {U}']
      paid: '{U}'
      life_paid: 0
generated: true
