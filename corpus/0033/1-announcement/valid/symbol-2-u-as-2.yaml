# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/U} is announced as {2}'
why: '{2/U} can be paid only with {U} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{2/U} {2}']
      paid: '{G}{C}'
      life_paid: 0
generated: true
