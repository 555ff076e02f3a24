# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/P} is announced as {W}'
why: '{W/P} can be paid only with {W} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/P} {W}']
      paid: '{W}'
      life_paid: 0
generated: true
