# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/B} is announced as {B}'
why: '{C/B} can be paid only with {B} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{C/B} {B}']
      paid: '{B}'
      life_paid: 0
generated: true
