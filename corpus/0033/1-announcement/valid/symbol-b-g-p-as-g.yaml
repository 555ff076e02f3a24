# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{B/G/P} is announced as {G}'
why: '{B/G/P} can be paid only with {B} or {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: valid
replay:
- line: 59
  objects:
    '#1':
      symbols: ['{B/G/P} {G}']
      paid: '{G}'
      life_paid: 0
generated: true
