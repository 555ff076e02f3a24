# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/W} is announced as {B}'
why: '{C/W} can be paid only with {W} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-c-w-as-w
generated: true
