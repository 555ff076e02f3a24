# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/G} is announced as {G}'
why: '{2/G} can be paid only with {G} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{2/G} {G}']
      paid: '{G}'
      life_paid: 0
generated: true
