# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{B/P} is announced as life'
why: '{B/P} can be paid only with {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{B/P} life']
      paid: ''
      life_paid: 2
generated: true
