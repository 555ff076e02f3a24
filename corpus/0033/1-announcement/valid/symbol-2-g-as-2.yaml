# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/G} is announced as {2}'
why: '{2/G} can be paid only with {G} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{2/G} {2}']
      paid: '{G}{C}'
      life_paid: 0
generated: true
