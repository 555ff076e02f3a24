# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{B/R/P} is announced as {2}'
why: '{B/R/P} can be paid only with {B} or {R} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-b-r-p-as-b
generated: true
