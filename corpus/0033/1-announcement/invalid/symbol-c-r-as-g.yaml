# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/R} is announced as {G}'
why: '{C/R} can be paid only with {R} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-c-r-as-r
generated: true
