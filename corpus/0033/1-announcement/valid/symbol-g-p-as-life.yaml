# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/P} is announced as life'
why: '{G/P} can be paid only with {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{G/P} life']
      paid: ''
      life_paid: 2
generated: true
