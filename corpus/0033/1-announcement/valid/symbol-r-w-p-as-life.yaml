# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/W/P} is announced as life'
why: '{R/W/P} can be paid only with {R} or {W} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{R/W/P} life']
      paid: ''
      life_paid: 2
generated: true
