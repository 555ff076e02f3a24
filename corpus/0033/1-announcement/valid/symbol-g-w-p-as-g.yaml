# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/W/P} is announced as {G}'
why: '{G/W/P} can be paid only with {G} or {W} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/W/P} {G}']
      paid: '{G}'
      life_paid: 0
generated: true
