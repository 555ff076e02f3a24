# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/R/P} is announced as {R}'
why: '{U/R/P} can be paid only with {U} or {R} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{U/R/P} {R}']
      paid: '{R}'
      life_paid: 0
generated: true
