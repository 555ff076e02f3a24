# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/W} is announced as {W}'
why: '{G/W} can be paid only with {G} or {W}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/W} {W}']
      paid: '{W}'
      life_paid: 0
generated: true
