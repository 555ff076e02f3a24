# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/B} is announced as {W}'
why: '{W/B} can be paid only with {W} or {B}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/B} {W}']
      paid: '{W}'
      life_paid: 0
generated: true
