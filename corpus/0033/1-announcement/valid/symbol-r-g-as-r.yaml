# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/G} is announced as {R}'
why: '{R/G} can be paid only with {R} or {G}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{R/G} {R}']
      paid: '{R}'
      life_paid: 0
generated: true
