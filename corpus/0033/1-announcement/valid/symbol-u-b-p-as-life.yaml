# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/B/P} is announced as life'
why: '{U/B/P} can be paid only with {U} or {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/B/P} life']
      paid: ''
      life_paid: 2
generated: true
