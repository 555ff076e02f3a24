# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/B/P} is announced as {B}'
why: '{W/B/P} can be paid only with {W} or {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{W/B/P} {B}']
      paid: '{B}'
      life_paid: 0
generated: true
