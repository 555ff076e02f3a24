# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{B/R} is announced as {2}'
why: '{B/R} can be paid only with {B} or {R}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-b-r-as-b
generated: true
