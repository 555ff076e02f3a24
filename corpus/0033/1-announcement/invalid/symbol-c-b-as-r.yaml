# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/B} is announced as {R}'
why: '{C/B} can be paid only with {B} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-c-b-as-b
generated: true
