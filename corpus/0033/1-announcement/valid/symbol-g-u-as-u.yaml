# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/U} is announced as {U}'
why: '{G/U} can be paid only with {G} or {U}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/U} {U}']
      paid: '{U}'
      life_paid: 0
generated: true
