# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/B/P} is announced as {W}'
why: '{W/B/P} can be paid only with {W} or {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/B/P} {W}']
      paid: '{W}'
      life_paid: 0
generated: true
