# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/U/P} is announced as {G}'
why: '{G/U/P} can be paid only with {G} or {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/U/P} {G}']
      paid: '{G}'
      life_paid: 0
generated: true
