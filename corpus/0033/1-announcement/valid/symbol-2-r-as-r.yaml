# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/R} is announced as {R}'
why: '{2/R} can be paid only with {R} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{2/R} {R}']
      paid: '{R}'
      life_paid: 0
generated: true
