# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/B} is announced as {B}'
why: '{U/B} can be paid only with {U} or {B}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/B} {B}']
      paid: '{B}'
      life_paid: 0
generated: true
