# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{B/G} is announced as {B}'
why: '{B/G} can be paid only with {B} or {G}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{B/G} {B}']
      paid: '{B}'
      life_paid: 0
generated: true
