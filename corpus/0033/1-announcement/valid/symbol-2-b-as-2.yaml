# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/B} is announced as {2}'
why: '{2/B} can be paid only with {B} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{2/B} {2}']
      paid: '{G}{C}'
      life_paid: 0
generated: true
